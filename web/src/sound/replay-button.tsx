import { useEffect } from "preact/hooks";
import { Button } from "../ui/button";
import { prepare, say, type Words } from "./speech";
import { t } from "./strings";
import "./replay.css";

const TORTOISE = "M2.5 15a7 8 0 0114 0zM6 15v3.5M13 15v3.5M16.5 15h2.7a2.5 2.5 0 10-2.5-3";

/** Disabled without `words`: this device is not allowed to hear the call yet. */
export function ReplayButton({ words }: { words: Words | undefined }) {
  useEffect(() => {
    if (words) prepare(words);
  }, [JSON.stringify(words)]);
  return (
    <span class="replays">
      <Button
        class="button replay slow"
        label={t("sound.slow")}
        data-testid="replay-slow"
        disabled={!words}
        onClick={() => words && say(words, "slow")}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={TORTOISE} />
        </svg>
      </Button>
      <Button
        class="button replay"
        icon="speaker"
        label={t("game.replay")}
        data-testid="replay"
        disabled={!words}
        onClick={() => words && say(words)}
      />
    </span>
  );
}
