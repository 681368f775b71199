import { Flag, Options, type VariantFields } from "../../room/settings/fields";
import { t } from "../../room/settings/strings";
import { lazy } from "../../ui/lazy";
import { Opener } from "../../ui/opener";
import { sourceOf } from "./chooser/source";
import { lessonName, taskName } from "./chooser/summary";

const LessonChooser = lazy(() => import("./chooser/chooser"));
const LessonLink = lazy(() => import("./chooser/link"));

export const thaiFields: VariantFields = {
  First: (form) => (
    <div class="lesson-slot">
      <LessonChooser {...form} />
    </div>
  ),
  More: (form) => (
    <>
      <Options name="size" {...form} />
      <Options name="goal" {...form} />
      {!form.settings.byEar && <Flag name="hints" {...form} />}
      <Flag name="byEar" {...form} />
      {["mode", "letters"].includes(sourceOf(form.settings)) && <Flag name="obsolete" {...form} />}
      <Opener opens={(close) => <LessonLink settings={form.settings} onClose={close} />}>
        {t("lesson.link")}
      </Opener>
    </>
  ),
  Keep: lazy(() => import("./keep-lesson")),
  summary: (settings) => [
    lessonName(settings),
    sourceOf(settings) === "words" &&
      settings.language !== "auto" &&
      t(`settings.language.${settings.language}`),
    settings.task !== "listen" && taskName(settings),
    t(`settings.size.${settings.size}`),
    t(`settings.goal.${settings.goal}`),
    settings.byEar && t("settings.byEarShort"),
  ],
};
