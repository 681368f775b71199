import type { SpokenLanguage } from "../base/spoken-language";
import { remembered } from "../base/storage";
import { Button } from "../ui/button";
import { hasNoVoice, say, type Words } from "./speech";
import { t } from "./strings";
import { isUnlocked } from "./unlock";

const toldOfNoVoice = remembered<SpokenLanguage[]>("toldOfNoVoice", []);

type Props = {
  language: SpokenLanguage;
  words: Words | undefined;
  isUnderWay: boolean;
  /** Whether the calls are a teacher's own words, of which the robot says only Thai ones. */
  isList?: boolean;
  /** The lack of a voice is told in other words. */
  isWarned?: boolean;
};

export function SoundNotice({ language, words, isUnderWay, isList, isWarned }: Props) {
  // Asked first, so that the room's packs are on their way before the first call.
  const hasOnlyRobot = hasNoVoice(language);
  if (!isUnlocked.value) {
    return (
      <Button class="button note" icon="speaker" onClick={() => words && say(words)}>
        {t("sound.tap")}
      </Button>
    );
  }
  if (!hasOnlyRobot || isWarned || toldOfNoVoice.value.includes(language)) return null;
  const dismiss = () => {
    toldOfNoVoice.value = [...toldOfNoVoice.value, language];
  };
  // After the first call the notice has been seen, and the board needs its space.
  if (isUnderWay) dismiss();
  return (
    <p class="note">
      {t(isList && language === "vi" ? "sound.noVoice.viWords" : `sound.noVoice.${language}`)}
      <Button look="quiet" icon="close" label={t("close")} onClick={dismiss} />
    </p>
  );
}
