import { prefer, preferences } from "../base/preferences";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/fields";
import { Opener } from "../ui/opener";
import { preferred, say, voicingsOf, type Words } from "./speech";
import { t } from "./strings";

const CROSSED_SPEAKER = "M3 9.5v5h3.5L11 19V5L6.5 9.5zM15.5 9.5l5 5M20.5 9.5l-5 5";

type Props = {
  /** Undefined where this device is not allowed to hear the call. */
  words: Words | undefined;
  /** The call is on the screen already, as a Lô tô number is. */
  isShown?: boolean;
};

/** A page can't tell that it is muted, so the way out stands beside every call. */
export function CantHear({ compact, ...props }: Props & { compact?: boolean }) {
  return (
    <Opener
      class={`button quiet cant-hear${compact ? " icon-only" : ""}`}
      label={compact ? t("sound.cantHear") : undefined}
      opens={(close) => <Remedies {...props} onClose={close} />}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={CROSSED_SPEAKER} />
      </svg>
      {!compact && t("sound.cantHear")}
    </Opener>
  );
}

function Remedies({ words, isShown, onClose }: Props & { onClose(): void }) {
  return (
    <Dialog title={t("sound.cantHear")} onClose={onClose}>
      {words ? (
        <>
          <p>{t("sound.cantHear.volume")}</p>
          <p>{t("sound.cantHear.silent")}</p>
          <Button look="primary" icon="speaker" onClick={() => say(words)}>
            {t("sound.cantHear.again")}
          </Button>
          <RobotSwitch words={words} />
        </>
      ) : (
        <p>{t("sound.cantHear.elsewhere")}</p>
      )}
      {!isShown && (
        <Switch
          label={t("sound.cantHear.clue")}
          checked={preferences.value.clue}
          onChange={(clue) => prefer({ clue })}
        />
      )}
    </Dialog>
  );
}

/** The silent switch mutes the device's own voice, but not a clip. */
function RobotSwitch({ words }: { words: Words }) {
  const { language, phrases } = words;
  const sources = phrases.flatMap((phrase) => [...voicingsOf(language, phrase)]);
  const has = (wanted: string) => sources.some(({ source }) => source === wanted);
  if (!has("device") || !has("robot")) return null;
  function choose(isRobot: boolean) {
    preferred.value = { ...preferred.value, [language]: isRobot ? "robot" : undefined };
    say(words);
  }
  return (
    <Switch
      label={t("sound.cantHear.robot")}
      checked={preferred.value[language] === "robot"}
      onChange={choose}
    />
  );
}
