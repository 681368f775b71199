import { useEffect, useState } from "preact/hooks";

/** Counts down from when the component appears. Give it a new `key` to start again. */
export function useSecondsLeft(seconds: number): number {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const timer = setInterval(() => setLeft((was) => Math.max(0, was - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return left;
}
