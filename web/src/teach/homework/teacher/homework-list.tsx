import { useState } from "preact/hooks";
import { readTerm } from "../../../stores/book/entries";
import { assignments, classes, revision } from "../../../stores/book/store";
import { Button } from "../../../ui/button";
import { Name } from "../../../ui/text";
import { useAwaited } from "../../../ui/use-awaited";
import { t } from "../strings";
import { classOf, isHomework } from "./assignments";
import { Bar, countOf, standingIn, whenOf } from "./progress-bar";
import { Status } from "./status";

const SHOWN_AT_FIRST = 4;

/** The homework that was set, the latest first: one class's, or without `classId` everyone's. */
export default function HomeworkList({ classId }: { classId?: string }) {
  const all = assignments.value.filter(isHomework);
  const own = all.filter((each) => !classId || each.classId === classId);
  const [showsAll, setShowsAll] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const shown = showsAll ? own : own.slice(0, SHOWN_AT_FIRST);
  const classIds = [...new Set(shown.map((each) => each.classId))];
  const terms = useAwaited(
    () => Promise.all(classIds.map(readTerm)),
    [classIds.join(), revision.value],
  );
  if (!own.length) return null;
  return (
    <section class="homework-list stack">
      <h2>{t("homework.title")}</h2>
      <ul>
        {shown.map((homework) => {
          const term = terms?.find((each) => each?.classId === homework.classId);
          const standing = standingIn(homework, term);
          const namesClass = !classId && classes.value.length > 1;
          return (
            <li key={homework.id}>
              <Button aria-haspopup="dialog" onClick={() => setOpenId(homework.id)}>
                <Name>{homework.lessonName}</Name>
                <span class="homework-count">{standing && countOf(standing)}</span>
                <small>
                  {namesClass && <Name>{`${classOf(homework)?.name} · `}</Name>}
                  {whenOf(homework)}
                </small>
                {standing && <Bar standing={standing} />}
              </Button>
            </li>
          );
        })}
      </ul>
      {shown.length < own.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {t("homework.older")}
        </Button>
      )}
      {openId && <Status id={openId} onClose={() => setOpenId(undefined)} />}
    </section>
  );
}
