import type { SpokenLanguage } from "../base/spoken-language";
import { Button } from "../ui/button";
import { useOnce } from "./once";
import { hasNoVoice, say, type Words } from "./speech";
import { t } from "./strings";
import { isUnlocked } from "./unlock";

type Props = {
  language: SpokenLanguage;
  words: Words | undefined;
  isUnderWay: boolean;
  /** The lack of a voice is told in other words, or doesn't matter. */
  withoutWarning?: boolean;
};

export function SoundNotice({ language, words, isUnderWay, withoutWarning }: Props) {
  // Asked first, so that the room's packs are on their way before the first call.
  const hasOnlyRobot = hasNoVoice(language);
  const [isShown, close] = useOnce(language, hasOnlyRobot && isUnlocked.value && !withoutWarning);
  if (!isUnlocked.value) {
    return (
      <Button class="button note" icon="speaker" onClick={() => words && say(words)}>
        {t("sound.tap")}
      </Button>
    );
  }
  if (!isShown) return null;
  // After the first call the notice has been seen, and the board needs its space.
  if (isUnderWay) close();
  return (
    <p class="note">
      {t(`sound.noVoice.${language}`)}
      <Button look="quiet" icon="close" label={t("close")} onClick={close} />
    </p>
  );
}
