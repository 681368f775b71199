import { Button } from "../components/button";
import { useRequest } from "../components/fields";
import { Page } from "../components/page";
import { route } from "../device/router";
import { t } from "../i18n";
import { NeedsServer } from "../offline/needs-server";
import { CreateRoom } from "../screens/online";
import { startAlone } from "../screens/same-screen";
import { toSend } from "../settings/chosen";
import { summary } from "../settings/room-settings";
import { unpackLesson } from "./lesson";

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
