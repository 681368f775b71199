import { signal } from "@preact/signals";
import { preferences } from "../../base/preferences";
import { Button } from "../../ui/button";
import { t } from "./strings";

/** It starts as the boards' setting, but comparing a sign with it doesn't change them. */
export const isLoopless = signal(preferences.peek().loopless);

export function LooplessButton() {
  function toggle() {
    isLoopless.value = !isLoopless.value;
  }
  return (
    <Button aria-pressed={isLoopless.value} onClick={toggle}>
      {t("read.loopless")}
    </Button>
  );
}
