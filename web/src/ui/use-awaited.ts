import { useEffect, useState } from "preact/hooks";

/** What `make` resolves to. When `inputs` change, the old value stands until the new one comes. */
export function useAwaited<T>(make: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    make().then((made) => isWanted && setValue(made));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return value;
}
