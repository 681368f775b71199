import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { t } from "../base/i18n";
import { Button } from "./button";

/** A module that is fetched when it is first asked for, and is undefined until then. */
export function onDemand<T>(load: () => Promise<{ default: T }>): () => T | "failed" | undefined {
  const loaded: Signal<T | "failed" | undefined> = signal();
  let isAskedFor = false;
  const arrive = (value: T | "failed") => {
    loaded.value = value;
  };
  return () => {
    if (!isAskedFor)
      load().then(
        ({ default: value }) => arrive(value),
        () => arrive("failed"),
      );
    isAskedFor = true;
    return loaded.value;
  };
}

export function lazy<P extends object>(load: () => Promise<{ default: ComponentType<P> }>) {
  const component = onDemand(load);
  return (props: P) => {
    const Loaded = component();
    return Loaded === "failed" ? <LoadFailed {...props} /> : Loaded ? <Loaded {...props} /> : null;
  };
}

/** The network is away, or the server has been upgraded. A reload keeps the seat. */
export function LoadFailed({ onClose }: { onClose?(): void }) {
  return (
    <div class="load-failed card stack" role="alert">
      <p>{t("load.failed")}</p>
      <Button onClick={() => location.reload()}>{t("load.reload")}</Button>
      {onClose && <Button onClick={onClose}>{t("close")}</Button>}
    </div>
  );
}
