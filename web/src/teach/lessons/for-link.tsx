/** A link holds a whole lesson, and has no room for her own pictures. */
import { isOwnPicture } from "../../content/picture";
import type { Chosen } from "../../room/settings/chosen";
import { t } from "../../stores/pictures/strings";
import { tasksFor } from "./chooser/tasks";

const hasOwnPictures = ({ words = [] }: Chosen) =>
  words.some(({ picture }) => isOwnPicture(picture));

/** If some word then has nothing to show, it is played by ear. */
export function withoutOwnPictures(settings: Chosen): Chosen {
  if (!hasOwnPictures(settings)) return settings;
  const words = settings.words?.map(({ picture, ...rest }) =>
    picture && !isOwnPicture(picture) ? { ...rest, picture } : rest,
  );
  const bare = { ...settings, words };
  return tasksFor(bare).includes(bare.task) ? bare : { ...bare, task: "listen" };
}

export function LinkLacksPictures({ settings }: { settings: Chosen }) {
  if (!hasOwnPictures(settings)) return null;
  const isByEar = withoutOwnPictures(settings).task !== settings.task;
  return (
    <p class="note">
      {t("pictures.notInLink")} {isByEar && t("pictures.notInLink.listen")}
    </p>
  );
}
