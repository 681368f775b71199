import { t } from "../../base/i18n";
import { route } from "../../base/router";
import { NeedsServer } from "../../features/offline/needs-server";
import { toSend } from "../../room/settings/chosen";
import { summary } from "../../room/settings/form";
import { unpackLesson } from "../../room/settings/lesson";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { Page } from "../../ui/page";
import { CreateRoom } from "./online";
import { startAlone } from "./same-screen";

const ALONE = { calling: "rotating", hostPlays: true, sound: "everyone" } as const;

export default function LessonScreen() {
  const lesson = unpackLesson(route.value.argument);
  const { run, problem } = useRequest();
  return (
    <Page title={t("lesson.title")}>
      <p class={lesson ? undefined : "problem"}>{lesson ? summary(lesson) : t("lesson.broken")}</p>
      {lesson && (
        <>
          <Button
            icon="play"
            onClick={() => run(() => startAlone({ ...toSend(lesson), ...ALONE }))}
          >
            {t("lesson.alone")}
          </Button>
          {problem}
          <NeedsServer>
            <CreateRoom preset={lesson} />
          </NeedsServer>
        </>
      )}
    </Page>
  );
}
