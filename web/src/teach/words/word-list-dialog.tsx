import { useEffect, useRef, useState } from "preact/hooks";
import type { SettingsChoice, Word } from "../../base/protocol";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { lazy } from "../../ui/lazy";
import { measured } from "../../ui/measured";
import { BoardPreview } from "./board-preview";
import { ChoosePicture } from "./pictures/button";
import { t as pictureText } from "./pictures/strings";
import { usePictures } from "./pictures/use-pictures";
import { Source } from "./source";
import { t } from "./strings";
import { joined } from "./table";
import { TableEditor } from "./table-editor";
import { useCheck } from "./use-check";
import { useDeck } from "./use-deck";
import { useList } from "./use-list";
import { Problem } from "./wording";
import "./words.css";
import "./table.css";

const Picker = lazy(() => import("./pictures/picker"));

type Props = {
  words: Word[];
  /** A saved lesson uses the words after each edit, however the dialog is left. */
  lessonId?: string;
  /** Of the board that so many words would get. */
  sizeWith(count: number): number;
  /** The language that a game would give these words. */
  languageFor?(words: Word[]): SettingsChoice["language"];
  onUse(words: Word[]): void;
  onClose(): void;
};

type Place = { nth: number; at: number };

export default function WordListDialog({
  words: before,
  lessonId,
  sizeWith,
  languageFor,
  ...on
}: Props) {
  const list = useList({ lessonId, words: before });
  const pictures = usePictures(list);
  const { checked, refusal, isBusy, answerFor, retry } = useCheck(list.tables);
  const words = list.isAsUsed ? before : (checked?.words ?? []);
  const { deck, hear } = useDeck(words, languageFor?.(words) ?? "auto");
  const [showsBoard, setShowsBoard] = useState(false);
  const [sought, setSought] = useState<Place>();
  const [isSilent, setSilent] = useState(false);
  const speak = async (word: string) => setSilent((await hear(word)) === "failed");

  // The newest is on top, by the box that it came from.
  const shown = [...list.tables.entries()].reverse();
  const toCheck: Place[] = [];
  let [faults, leftOut] = [0, 0];
  for (const [nth, { rows }] of shown) {
    const answer = answerFor(nth);
    const [problems, used] = [new Map(answer?.problems), new Set(answer?.used)];
    faults += problems.size;
    for (const [at, row] of rows.entries()) {
      if (problems.has(at) || (row.doubt && !row.isAnswered)) toCheck.push({ nth, at });
      if (answer && !used.has(at) && !row.isHeader) leftOut++;
    }
  }
  function seekNext() {
    const { nth, at } = sought ?? { nth: shown.length, at: 0 };
    const next = toCheck.find((each) => each.nth < nth || (each.nth === nth && each.at > at));
    setShowsBoard(false);
    setSought(next ?? toCheck[0]);
  }

  // A tap straight after an edit waits for its check, and gives way if that finds a new fault.
  const [faultsAtTap, setFaultsAtTap] = useState<number | null>(null);
  const isSettled = list.isAsUsed || !isBusy;
  const canUse = words.length > 0 && !list.isReading && !list.textProblem && !pictures.isBusy;
  useEffect(() => {
    if (faultsAtTap === null || !isSettled) return;
    setFaultsAtTap(null);
    if (!canUse) return;
    if (faults > faultsAtTap) return seekNext();
    list.noteUse(words, { tables: joined(list.tables), text: "" });
    on.onUse(words);
    on.onClose();
  }, [faultsAtTap, isSettled]);

  const [isLeaving, setLeaving] = useState(false);
  const saved = useRef(JSON.stringify(before));
  const isRead = isSettled && !list.isReading && !pictures.isBusy;
  useEffect(() => {
    if (!lessonId || !isRead) return;
    const text = JSON.stringify(words);
    if (text !== saved.current && !refusal && !list.textProblem) {
      saved.current = text;
      list.noteUse(words);
      on.onUse(words);
    }
    if (isLeaving) on.onClose();
  }, [isRead, checked, list.isAsUsed, isLeaving]);
  const leave = lessonId ? () => setLeaving(true) : on.onClose;

  const hasTables = list.tables.length > 0;
  const isReading = list.isReading || (hasTables && !isSettled && !words.length);
  const problem = list.fileProblem ?? list.textProblem ?? (refusal && { refusal, retry });
  return (
    <Dialog class="word-dialog" title={t("words.title")} onClose={leave}>
      {/* Its own form, or Enter on a tick would send the form that opened this dialog. */}
      <form
        class="word-list"
        onSubmit={(event) => event.preventDefault()}
        {...pictures.handlers}
        data-shows={showsBoard && hasTables ? "board" : "table"}
      >
        <div ref={measured} class={hasTables ? "word-scroll" : "word-scroll empty"}>
          <div>
            <div class="pinned">
              <Source list={list} onFiles={pictures.take} />
            </div>
            {hasTables && (
              <section aria-label={t("words.preview")}>
                <ChoosePicture.Provider value={pictures.choose}>
                  {shown.map(([nth, table]) => (
                    <TableEditor
                      key={nth}
                      {...{ list, nth, table, isBusy }}
                      answer={answerFor(nth)}
                      sought={sought?.nth === nth ? sought : undefined}
                      hear={speak}
                    />
                  ))}
                </ChoosePicture.Provider>
              </section>
            )}
          </div>
        </div>
        <BoardPreview deck={deck} size={sizeWith(words.length)} count={words.length} hear={speak} />
        <div class="word-foot">
          {problem && <Problem {...problem} />}
          {pictures.problem && !pictures.spot && (
            <p class="problem word-problem" role="alert">
              {pictures.problem}
            </p>
          )}
          {pictures.news && (
            <p class="note" role="status">
              {pictures.news}
            </p>
          )}
          {isSilent && (
            <p class="note" role="alert">
              {t("words.noVoice")}
            </p>
          )}
          <div class="word-status">
            <p role="status">
              {pictures.isBusy ? (
                pictureText("picture.working")
              ) : isReading ? (
                t("words.reading")
              ) : (
                <Count count={words.length} leftOut={leftOut} isShown={hasTables && !refusal} />
              )}
            </p>
            {toCheck.length > 0 && (
              <Button onClick={seekNext}>{t("words.toCheck", { count: toCheck.length })}</Button>
            )}
            {(list.undo || list.redo) && (
              <Button
                look="quiet"
                icon="undo"
                label={t("words.undo")}
                disabled={!list.undo}
                onClick={list.undo}
              />
            )}
            {list.redo && (
              <Button look="quiet" icon="redo" label={t("words.redo")} onClick={list.redo} />
            )}
          </div>
          <div class="word-actions">
            {hasTables && (
              <Button aria-pressed={showsBoard} onClick={() => setShowsBoard(!showsBoard)}>
                {t("words.board")}
              </Button>
            )}
            <Button
              look="primary"
              disabled={!canUse}
              aria-busy={faultsAtTap !== null && !isSettled}
              onClick={() => setFaultsAtTap(faults)}
            >
              {t("words.use")}
            </Button>
          </div>
        </div>
        {pictures.spot && (
          <Picker
            tables={list.tables}
            spot={pictures.spot}
            pictures={pictures}
            onClose={() => pictures.choose()}
          />
        )}
      </form>
    </Dialog>
  );
}

function Count({ count, leftOut, isShown }: { count: number; leftOut: number; isShown: boolean }) {
  if (!isShown) return null;
  return (
    <>
      <strong>{t(count === 1 ? "words.count.one" : "words.count", { count })}</strong>{" "}
      {leftOut > 0 && <span>{t("words.leftOut", { count: leftOut })}</span>}
    </>
  );
}
