import { useState } from "preact/hooks";
import { route, siteUrl } from "../../base/router";
import { ownName } from "../../client/own-name";
import { enter } from "../../client/session";
import { ALONE, type Chosen, toSend } from "../../room/settings/chosen";
import { SettingsFields } from "../../room/settings/form";
import { packLesson, unpackLesson } from "../../room/settings/lesson";
import { t as settingsText } from "../../room/settings/strings";
import { startAlone } from "../../room/start-here";
import { NeedsServer } from "../../stores/offline/needs-server";
import { Overview } from "../../teach/lessons/chooser/overview";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Page } from "../../ui/page";
import { t } from "../strings";
import { NameField } from "./join";

const KeepLesson = lazy(() => import("../../teach/lessons/keep-lesson"));
const OpenLesson = lazy(async () => ({
  default: (await import("../../stores/recordings/lesson-file")).OpenLesson,
}));

export default function LessonScreen() {
  const lesson = unpackLesson(route.value.argument);
  return (
    <Page title={settingsText("lesson.title")}>
      {lesson ? <Lesson given={lesson} /> : <p class="problem">{settingsText("lesson.broken")}</p>}
      {!lesson && <OpenLesson />}
    </Page>
  );
}

/** A pupil plays it as it is. A teacher may change it, keep it, and make a room of it. */
function Lesson({ given }: { given: Chosen }) {
  const [settings, setSettings] = useState(given);
  const [isTeacher, setTeacher] = useState(false);
  const [isChanging, setChanging] = useState(false);
  const create = () => enter("room:create", { name: ownName.value, settings: toSend(settings) });
  function change(changed: Chosen) {
    setSettings(changed);
    // The address is the lesson, so a reload, or Back from a game, finds her changes there.
    history.replaceState(null, "", siteUrl(`#lesson=${packLesson(changed)}`));
  }
  return (
    <>
      <Form
        action={settingsText("lobby.start")}
        submit={() => startAlone({ ...toSend(settings), ...ALONE })}
      >
        {isChanging ? (
          <SettingsFields settings={settings} onChange={change} />
        ) : (
          <Overview settings={settings} />
        )}
      </Form>
      <details onToggle={(event) => setTeacher(event.currentTarget.open)}>
        <summary>{t("lesson.forTeacher")}</summary>
        {isTeacher && (
          <div class="stack">
            <KeepLesson settings={settings} />
            {!isChanging && (
              <Button icon="sliders" onClick={() => setChanging(true)}>
                {settingsText("lesson.change")}
              </Button>
            )}
            <NeedsServer>
              <Form action={t("setup.create")} look="plain" submit={create}>
                <NameField autofocus={false} />
              </Form>
            </NeedsServer>
          </div>
        )}
      </details>
    </>
  );
}
