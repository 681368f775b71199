import { useEffect, useRef, useState } from "preact/hooks";
import { Glyph } from "../../content/glyph";
import { letterOf } from "../../content/letters";
import { play } from "../../sound/player";
import type { Recording, Take } from "../../sound/recording";
import { stopSaying } from "../../sound/speech";
import { asClip } from "../../sound/wav";
import { Button } from "../../ui/button";
import { fitsRoom, linesThatFit } from "./capacity";
import { canRecord, capture } from "./capture";
import { VoiceProblem } from "./problem";
import type { Line } from "./script";
import { t } from "./strings";
import { useTask } from "./task";
import "../../sound/replay.css";

let playing = "";

function listenTo(take: Take): void {
  stopSaying();
  URL.revokeObjectURL(playing);
  playing = URL.createObjectURL(asClip(take));
  play(playing);
}

/** Records the script line by line, from its first gap. */
export function Booth({ recording, lines: wanted }: { recording: Recording; lines: Line[] }) {
  const { language } = recording;
  const takes = recording.takes.value;
  const fitting = linesThatFit(language, takes, wanted);
  const lines = fitting.length ? fitting : wanted.slice(0, 1);
  const firstGap = lines.findIndex(({ phrase }) => !takes.has(phrase));
  const [at, setAt] = useState(Math.max(0, firstGap));
  // Null until the microphone is open.
  const [level, setLevel] = useState<number | null>(null);
  const { run, busy, problem } = useTask();
  const stop = useRef<AbortController>(null);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => () => stop.current?.abort("closed"), []);

  const line = (lines[at] ?? lines[0]) as Line;
  const count = lines.filter(({ phrase }) => takes.has(phrase)).length;
  const hasWords = lines.some(isWord);
  const take = takes.get(line.phrase);
  const step = (by: number) => setAt((at + by + lines.length) % lines.length);

  async function record() {
    stopSaying();
    stop.current = new AbortController();
    const { signal } = stop.current;
    const fresh = await capture(signal, setLevel).finally(() => setLevel(null));
    // The dialog closed in mid-word, and that must not replace a good take.
    if (signal.reason === "closed") return;
    const isLonger = fresh.length > (take?.length ?? 0);
    if (isLonger && !fitsRoom(language, new Map(takes).set(line.phrase, fresh), wanted))
      throw new VoiceProblem("at_limit");
    listenTo(fresh);
    await recording.add(new Map([[line.phrase, fresh]]));
  }

  function jumpTo(index: number) {
    setAt(index);
    card.current?.scrollIntoView({ block: "nearest" });
  }

  const status = level !== null ? "voice.speak" : take ? "voice.taken" : "voice.ready";
  return (
    <>
      <div class={`booth${hasWords ? " words" : ""}`} ref={card} data-recording={level !== null}>
        {!hasWords && (
          <span class="face shown">
            <SymbolOf line={line} />
          </span>
        )}
        <p aria-live="polite">
          <strong lang={language} translate={false}>
            {line.name}
          </strong>
          {line.hint && <span translate={false}>{line.hint}</span>}
          <small>{t(status)}</small>
        </p>
        <Button
          class="button replay"
          icon="speaker"
          label={t("voice.listen")}
          disabled={!take || busy}
          onClick={() => take && listenTo(take)}
        />
        <i style={{ scale: `${Math.min(1, 2 * Math.sqrt(level ?? 0))} 1` }} />
      </div>
      <div class="booth-controls">
        <Button icon="back" label={t("voice.previous")} disabled={busy} onClick={() => step(-1)} />
        <Button
          look="primary"
          icon="mic"
          disabled={!canRecord()}
          aria-busy={busy && level === null}
          onClick={() => (level === null ? run(record) : stop.current?.abort())}
        >
          {t(level !== null ? "voice.stop" : take ? "voice.retake" : "voice.start")}
        </Button>
        <Button icon="back" label={t("voice.next")} disabled={busy} onClick={() => step(1)} />
      </div>
      {problem}
      {!canRecord() && <p class="note">{t("voice.cannotRecord")}</p>}
      {lines.length < wanted.length && (
        <p class="note">{t("voice.onlySome", { count: lines.length, total: wanted.length })}</p>
      )}
      <details>
        <summary>{t("voice.progress", { count, total: lines.length })}</summary>
        <div class={`script${hasWords ? " words" : ""}`}>
          {lines.map((each, index) => (
            <Button
              key={each.symbol}
              class={`button${takes.has(each.phrase) ? " taken" : ""}`}
              aria-pressed={index === at}
              disabled={busy}
              onClick={() => jumpTo(index)}
            >
              {hasWords ? (
                <span lang={language} translate={false} aria-hidden="true">
                  {each.symbol}
                </span>
              ) : (
                <SymbolOf line={each} />
              )}
              <span class="unseen">
                {takes.has(each.phrase) ? t("voice.isTaken", { name: each.name }) : each.name}
              </span>
            </Button>
          ))}
        </div>
      </details>
    </>
  );
}

const isWord = ({ symbol }: Line) => !letterOf(symbol) && !/^(\d+|Chờ|Kinh)$/.test(symbol);

function SymbolOf({ line: { symbol } }: { line: Line }) {
  if (/\p{Script=Thai}/u.test(symbol)) return <Glyph symbol={symbol} />;
  return (
    <span class="number" lang="vi" translate={false} data-width={symbol.length}>
      {symbol}
    </span>
  );
}
