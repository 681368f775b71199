import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import type { View } from "../../base/protocol";
import { clipUrl, packsFor } from "../../sound/packs";
import { say, type Tongue } from "../../sound/speech";
import { Button } from "../../ui/button";

/** `view` is null outside a room. */
export type VoiceProps = { tongue: Tongue; view: View | null };

const SAMPLES = { th: "กอ ไก่", vi: "hai mươi mốt" };

/** Something that the room's pack can say, even if it has gaps. */
export function sampleOf(tongue: Tongue): string {
  const [pack] = packsFor(tongue);
  const usual = SAMPLES[tongue];
  return clipUrl(pack, usual) ? usual : (Object.keys(pack?.clips ?? {})[0] ?? usual);
}

export function SoundCheck({ tongue, view }: VoiceProps) {
  const [loaded, setLoaded] = useState<{ VoicePanel: ComponentType<VoiceProps> }>();
  useEffect(() => {
    // Without the panel there is still the sample.
    import("./voice-panel").then(setLoaded, () => {});
  }, []);
  return (
    <div class="stack sound-check">
      <Button icon="speaker" onClick={() => say({ tongue, phrases: [sampleOf(tongue)] })}>
        {t("sound.check")}
      </Button>
      {loaded && <loaded.VoicePanel tongue={tongue} view={view} />}
    </div>
  );
}
