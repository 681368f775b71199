/**
 * One homework for its teacher: the link to hand out, and who has done it. She may project the QR
 * code, so it is never on the screen together with marks or full names.
 */

import { useEffect, useState } from "preact/hooks";
import { shortDay } from "../../../stores/book/dates";
import { type Term, useTerm } from "../../../stores/book/entries";
import { askedIn } from "../../../stores/book/marks";
import { assignments } from "../../../stores/book/store";
import { t as pictureText } from "../../../stores/pictures/strings";
import { Button } from "../../../ui/button";
import { Confirm, Dialog } from "../../../ui/dialog";
import { Opener } from "../../../ui/opener";
import { Name } from "../../../ui/text";
import { useAwaited } from "../../../ui/use-awaited";
import EasierLink from "../../book/levels/homework-link";
import { repeatsOf, WhoWasWho } from "../../book/who-was-who";
import { mayPass } from "../api";
import { TRIAL } from "../formats";
import { ShareLink } from "../share-link";
import { t } from "../strings";
import { isTunnel, worksFromHome } from "./addresses";
import { classOf, deleteHomework, type Homework, isHomework, linkTo } from "./assignments";
import { ClassOnly } from "./class-only";
import { collectOne, damaged, troubles } from "./collect";
import { PasteResults } from "./paste-results";
import { Bar, countOf, whenOf } from "./progress-bar";
import { type Done, publicStandingOf, standingOf } from "./standing";

const WATCHING_MS = 4000;

export function Status({ id, onClose }: { id: string; onClose(): void }) {
  const homework = assignments.value.filter(isHomework).find((each) => each.id === id);
  const [showsMarks, setShowsMarks] = useState(false);
  useEffect(() => {
    if (!homework) onClose();
  }, [homework]);
  if (!homework) return null;
  return (
    <Dialog class="wide homework-dialog" title={homework.lessonName} onClose={onClose}>
      <div class="homework-status">
        <HandOut homework={homework} hidesCode={showsMarks} />
        <WhoHasDone {...{ homework, showsMarks, setShowsMarks }} />
      </div>
      <Opener
        look="quiet"
        icon="bin"
        opens={(close) => (
          <Confirm
            title={t("homework.delete")}
            question={t("homework.deleteAsk")}
            answers={[
              [
                t("homework.delete"),
                () => collectOne(homework).then(() => deleteHomework(homework)),
              ],
            ]}
            onClose={close}
          />
        )}
      >
        {t("homework.delete")}
      </Opener>
    </Dialog>
  );
}

function HandOut({ homework, hidesCode }: { homework: Homework; hidesCode: boolean }) {
  const { server, site, lacksPictures } = homework.details;
  const pupils = JSON.stringify(classOf(homework)?.pupils);
  const link = useAwaited(() => linkTo(homework), [homework.id, pupils]);
  const trouble = troubles.value[homework.id];
  const isClosed = server && (server.expires < Date.now() || (trouble && !mayPass(trouble)));
  useEffect(() => {
    if (isClosed) return;
    let isWatched = true;
    async function watch() {
      if (!isWatched) return;
      if (!document.hidden) await collectOne(homework);
      setTimeout(watch, WATCHING_MS);
    }
    watch();
    return () => {
      isWatched = false;
    };
  }, [homework.id, server?.namesOf, isClosed]);
  if (isClosed) return <p class="note">{t("homework.closed")}</p>;
  // A book may hold homework that was set at a tunnel's address, which has since ended.
  if (isTunnel(site)) return <p class="note">{t("homework.wasShared")}</p>;
  const isForClass = !worksFromHome(site);
  return (
    <div class="stack">
      <h3>{t(isForClass ? "homework.classLink" : "homework.link")}</h3>
      {isForClass && <ClassOnly site={site} />}
      {link && (
        <ShareLink
          label={t("homework.link")}
          link={link}
          text={isForClass ? undefined : homework.lessonName}
          hidesCode={hidesCode}
        />
      )}
      {link && !(server && homework.details.listsNames) && (
        <EasierLink link={link} pupils={classOf(homework)?.pupils ?? []} />
      )}
      <a class="button plain" href={link && link + TRIAL} target="_blank" rel="noreferrer">
        {t("homework.try")}
      </a>
      {server && <p class="muted">{t("homework.openUntil", { date: shortDay(server.expires) })}</p>}
      {lacksPictures && (
        <p class="note">{pictureText(server ? "pictures.full" : "pictures.notInLink")}</p>
      )}
      {trouble && <p class="note">{t("homework.stale")}</p>}
    </div>
  );
}

type DoneProps = { homework: Homework; showsMarks: boolean; setShowsMarks(shows: boolean): void };

function WhoHasDone({ homework, showsMarks, setShowsMarks }: DoneProps) {
  const term = useTerm(homework.classId);
  const { due } = homework.details;
  const unread = damaged.value[homework.id];
  if (!term) return <div />;
  const pupils = classOf(homework)?.pupils ?? [];
  const standing = (showsMarks ? standingOf : publicStandingOf)(homework.id, pupils, term.results);
  const { done, waiting, strangers } = standing;
  const hasList = done.length + waiting.length > 0;
  const hasResults = done.length + strangers.length > 0;
  const marks = { showsMarks, due };
  return (
    <div class="stack" data-has-results={hasResults}>
      <hgroup>
        <h3 class="homework-title" aria-live="polite">
          {countOf(standing)}
        </h3>
        <p class="muted">
          <Name>{classOf(homework)?.name ?? ""}</Name> · {whenOf(homework)}
        </p>
      </hgroup>
      <Bar standing={standing} />
      {hasResults && (
        <Button icon="eye" onClick={() => setShowsMarks(!showsMarks)}>
          {t(showsMarks ? "homework.hideMarks" : "homework.showMarks")}
        </Button>
      )}
      <Pupils title={t("homework.notYet")} pupils={waiting} />
      <Pupils title={t("homework.done")} pupils={hasList ? done : strangers} {...marks} />
      {hasList && <Pupils title={t("homework.strangers")} pupils={strangers} {...marks} />}
      {hasList && strangers.length > 0 && <p class="muted">{t("homework.sayWho")}</p>}
      {Boolean(unread) && <p class="problem">{t("homework.damaged", { count: unread ?? 0 })}</p>}
      {showsMarks && <Repeats homework={homework} term={term} />}
      {homework.details.server ? (
        <details>
          <summary>{t("homework.byLink")}</summary>
          <PasteResults />
        </details>
      ) : (
        <PasteResults />
      )}
    </div>
  );
}

function Repeats({ homework, term: { results, repeats } }: { homework: Homework; term: Term }) {
  const group = classOf(homework);
  const repeated = results.filter(
    (result) =>
      result.assignmentId === homework.id &&
      result.rows.some((row) => repeatsOf(result, row, repeats).length),
  );
  if (!group || !repeated.length) return null;
  return (
    <div>
      <h4>{t("homework.repeats")}</h4>
      <WhoWasWho group={group} results={repeated} repeats={repeats} />
    </div>
  );
}

type PupilsProps = {
  title: string;
  pupils: (Partial<Done> & { name: string })[];
  showsMarks?: boolean;
  due?: number;
};

function Pupils({ title, pupils, showsMarks, due = Infinity }: PupilsProps) {
  if (!pupils.length) return null;
  return (
    <div>
      <h4>{title}</h4>
      <ul class="homework-pupils" aria-label={title}>
        {pupils.map(({ name, tally, at = 0 }, index) => (
          <li key={index} class={tally && "done"}>
            <Name>{name}</Name>
            {showsMarks && tally && <b>{`${tally.right}/${askedIn(tally)}`}</b>}
            {showsMarks && tally?.helped && (
              <small>{t("homework.helped", { count: tally.helped })}</small>
            )}
            {showsMarks && at > due && <small>{t("homework.late")}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}
