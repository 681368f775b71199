import type { View } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { hasNoVoice, unsayable } from "../../sound/speech";
import { t } from "../strings";

/** Whether this device calls a lesson for a class, and so shows no clue unasked. */
export const callsForClass = ({ you, settings, deck }: View) =>
  deck !== "numbers" && Boolean(you.screen || (you.screenKey && !settings.hostPlays));

/** Until the first call, while there is still time to record a voice. */
export function VoiceWarning({ view }: ViewProps) {
  const { language, glossary, phase, called } = view;
  if (phase !== "lobby" && (phase !== "calling" || called.length)) return null;
  const cues = glossary.map(([, cue]) => cue);
  const isSilent =
    unsayable(language, cues).length > 0 || (language !== "th" && hasNoVoice(language));
  if (!isSilent && !hasNoVoice(language)) return null;
  return <p class="note">{t(isSilent ? "screen.noVoice" : "screen.onlyRobot")}</p>;
}
