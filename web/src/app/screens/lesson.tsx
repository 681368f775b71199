import { useState } from "preact/hooks";
import { route } from "../../base/router";
import { enter } from "../../client/session";
import { NeedsServer } from "../../features/offline/needs-server";
import { startAlone } from "../../features/same-screen/start";
import { type Chosen, toSend } from "../../room/settings/chosen";
import { SettingsFields } from "../../room/settings/form";
import { unpackLesson } from "../../room/settings/lesson";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { Page } from "../../ui/page";
import { Overview } from "../../variants/thai/lesson/overview";
import { t } from "../strings";
import { NameField, ownName } from "./join";
import { OpenLesson } from "./open-lesson";

const ALONE = { calling: "rotating", hostPlays: true, sound: "everyone" } as const;

export default function LessonScreen() {
  const lesson = unpackLesson(route.value.argument);
  return (
    <Page title={t("lesson.title")}>
      {lesson ? <Lesson given={lesson} /> : <p class="problem">{t("lesson.broken")}</p>}
      {!lesson && <OpenLesson />}
    </Page>
  );
}

/** A pupil plays it as it is. Its teacher may change it first, and makes a room of it. */
function Lesson({ given }: { given: Chosen }) {
  const [settings, setSettings] = useState(given);
  const [isChanging, setChanging] = useState(false);
  const create = () => enter("room:create", { name: ownName.value, settings: toSend(settings) });
  return (
    <>
      <Form action={t("lesson.alone")} submit={() => startAlone({ ...toSend(settings), ...ALONE })}>
        {isChanging ? (
          <SettingsFields settings={settings} onChange={setSettings} />
        ) : (
          <Overview settings={settings} />
        )}
      </Form>
      {!isChanging && (
        <Button look="quiet" icon="sliders" onClick={() => setChanging(true)}>
          {t("lesson.change")}
        </Button>
      )}
      <NeedsServer>
        <Form action={t("setup.create")} look="plain" submit={create}>
          <NameField autofocus={false} />
        </Form>
      </NeedsServer>
    </>
  );
}
