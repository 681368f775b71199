import { takesInUse } from "../../sound/recording";
import { RecordButton } from "./record-button";
import { type Deck, linesOf } from "./script";
import { t } from "./strings";

/** Opens the recorder on a lesson's own letters, syllables or words. */
export default function RecordLesson({ deck }: { deck: Deck }) {
  const lines = linesOf(deck);
  const takes = takesInUse(deck.language);
  const count = lines.filter(({ phrase }) => takes?.has(phrase)).length;
  return (
    <RecordButton language={deck.language} lines={lines} look="quiet">
      {count ? t("voice.lessonCount", { count, total: lines.length }) : t("voice.recordLesson")}
    </RecordButton>
  );
}
