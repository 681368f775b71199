import { Button } from "../components/button";
import { t } from "../i18n";
import type { View } from "../protocol";
import { say, type Tongue } from "../sound/speech";

const SAMPLES = { th: "กอ ไก่", vi: "hai mươi mốt" };

/** `view` is null outside a room. */
export function SoundCheck({ tongue }: { tongue: Tongue; view: View | null }) {
  return (
    <Button icon="speaker" onClick={() => say({ tongue, phrases: [SAMPLES[tongue]] })}>
      {t("sound.check")}
    </Button>
  );
}
