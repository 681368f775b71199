import { useState } from "preact/hooks";

/** For a control that must rest after each press, whatever pressed it: a finger, a mouse or a key. */
export function useCooling(ms: number): [isCooling: boolean, cool: () => void] {
  const [isCooling, setCooling] = useState(false);
  function cool() {
    setCooling(true);
    setTimeout(() => setCooling(false), ms);
  }
  return [isCooling, cool];
}
