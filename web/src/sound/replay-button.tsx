import { Button } from "../components/button";
import { t } from "../i18n";
import { say, type Words } from "./speech";

/** Without words, this device may not hear the call yet. */
export function ReplayButton({ words }: { words: Words | undefined }) {
  return (
    <Button
      class="button replay"
      icon="speaker"
      label={t("game.replay")}
      data-testid="replay"
      disabled={!words}
      onClick={() => words && say(words)}
    />
  );
}
