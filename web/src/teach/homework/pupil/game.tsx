/** How homework differs from any other game that is played alone. */
import type { ComponentProps } from "preact";
import { go } from "../../../base/router";
import type { SetGame } from "../../../room/teaching";
import { lazy } from "../../../ui/lazy";
import { homeworkNow, justPlayed } from "./attempts";
import { isFinished, stillToAsk } from "./length";

const Win = lazy(() => import("./win"));
const News = lazy(async () => ({ default: (await import("./win")).HomeworkNews }));

const Ending = (props: ComponentProps<SetGame["Ending"]>) =>
  homeworkNow.value ? <Win attempt={homeworkNow.value} {...props} /> : null;

export function homeworkGame(): SetGame | undefined {
  const attempt = homeworkNow.value;
  return (
    attempt && {
      title: `${attempt.name} · ${attempt.sheet.title}`,
      pause() {
        justPlayed.value = attempt.id;
        go(`#hw=${attempt.link}`, "replace");
      },
      stillToAsk,
      isFinished,
      News,
      Ending,
    }
  );
}
