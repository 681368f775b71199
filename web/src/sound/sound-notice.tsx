import { t } from "../base/i18n";
import { remembered } from "../base/storage";
import { Button } from "../ui/button";
import { hasNoVoice, isUnlocked, say, type Tongue, type Words } from "./speech";

const toldOfNoVoice = remembered<Tongue[]>("toldOfNoVoice", []);

type Props = { tongue: Tongue; words: Words | undefined; isUnderWay: boolean };

export function SoundNotice({ tongue, words, isUnderWay }: Props) {
  // Asked first, so that the room's packs are on their way before the first call.
  const hasOnlyRobot = hasNoVoice(tongue);
  if (!isUnlocked.value) {
    return (
      <Button class="button note" icon="speaker" onClick={() => words && say(words)}>
        {t("sound.tap")}
      </Button>
    );
  }
  if (!hasOnlyRobot || toldOfNoVoice.value.includes(tongue)) return null;
  const dismiss = () => {
    toldOfNoVoice.value = [...toldOfNoVoice.value, tongue];
  };
  // It has been on screen through the first call, and the board needs the room.
  if (isUnderWay) dismiss();
  return (
    <p class="note">
      {t(`sound.noVoice.${tongue}`)}
      <Button look="quiet" icon="close" label={t("close")} onClick={dismiss} />
    </p>
  );
}
