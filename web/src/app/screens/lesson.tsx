import { route } from "../../base/router";
import { NeedsServer } from "../../features/offline/needs-server";
import { startAlone } from "../../features/same-screen/start";
import { toSend } from "../../room/settings/chosen";
import { Summary } from "../../room/settings/form";
import { unpackLesson } from "../../room/settings/lesson";
import { Button } from "../../ui/button";
import { useRequest } from "../../ui/fields";
import { Page } from "../../ui/page";
import { t } from "../strings";
import { CreateRoom } from "./online";

const ALONE = { calling: "rotating", hostPlays: true, sound: "everyone" } as const;

export default function LessonScreen() {
  const lesson = unpackLesson(route.value.argument);
  const { run, problem } = useRequest();
  return (
    <Page title={t("lesson.title")}>
      <p class={lesson ? undefined : "problem"}>
        {lesson ? <Summary settings={lesson} /> : t("lesson.broken")}
      </p>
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
