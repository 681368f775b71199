import type { View } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { useOnce } from "../../sound/once";
import { hasNoVoice, unsayable } from "../../sound/speech";
import { t } from "../strings";

/** Whether this device calls a lesson for a class, and so shows no clue unasked. */
export const callsForClass = ({ you, settings, deck }: View) =>
  deck !== "numbers" && Boolean(you.screen || (you.screenKey && !settings.hostPlays));

/** Until the first call, while there is still time to record a voice. */
export function VoiceWarning({ view }: ViewProps) {
  const { language, glossary, phase, called } = view;
  const isEarly = phase === "lobby" || (phase === "calling" && !called.length);
  const cues = glossary.map(([, cue]) => cue);
  const isSilent =
    unsayable(language, cues).length > 0 || (language !== "th" && hasNoVoice(language));
  // Silence stops a lesson, so that is said each time. The robot only needs introducing.
  const [isRobotNew] = useOnce(`${language} class`, isEarly && !isSilent && hasNoVoice(language));
  if (!isEarly || !(isSilent || isRobotNew)) return null;
  return <p class="note">{t(isSilent ? "screen.noVoice" : "screen.onlyRobot")}</p>;
}
