import type { Chosen } from "../../../room/settings/chosen";
import { Samples } from "./samples";
import { lessonName, taskName } from "./summary";
import { usePreview } from "./use-preview";

/** A lesson as its pupil meets it: its name, what to do, and what it will call. */
export function Overview({ settings }: { settings: Chosen }) {
  const preview = usePreview(settings);
  return (
    <div class="lesson-overview stack">
      <hgroup>
        <h2>{lessonName(settings)}</h2>
        <p class="muted">{taskName(settings)}</p>
      </hgroup>
      <Samples settings={settings} preview={preview} />
    </div>
  );
}
