import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withStrings } from "../../base/i18n";
import { say } from "../../sound/speech";
import { Button } from "../../ui/button";
import { sampleOf, type VoiceProps } from "./sample";
import { t } from "./strings";

/** `withoutButton` is for a screen that already asks for a tap for sound. */
type Props = VoiceProps & { withoutButton?: boolean };

export function SoundCheck({ language, view, withoutButton }: Props) {
  const [loaded, setLoaded] = useState<{ VoicePanel: ComponentType<VoiceProps> }>();
  useEffect(() => {
    // If the panel can't be loaded, the button still works.
    withStrings(import("./voice-panel")).then(setLoaded, () => {});
  }, []);
  return (
    <div class="stack sound-check">
      {!withoutButton && (
        <Button
          icon="speaker"
          onClick={() => say({ language, phrases: [sampleOf({ language, view })] })}
        >
          {t("sound.check")}
        </Button>
      )}
      {loaded && <loaded.VoicePanel language={language} view={view} />}
    </div>
  );
}
