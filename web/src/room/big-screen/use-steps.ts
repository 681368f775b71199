import { useEffect, useState } from "preact/hooks";

/** How many of these waits, one after another, have passed since the component mounted. */
export function useSteps(waitsMs: number[]): number {
  const [passed, setPassed] = useState(0);
  const wait = waitsMs[passed];
  useEffect(() => {
    if (wait === undefined) return;
    const timer = setTimeout(() => setPassed(passed + 1), wait);
    return () => clearTimeout(timer);
  }, [passed]);
  return passed;
}
