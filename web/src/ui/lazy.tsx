import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { withStrings } from "../base/i18n";
import { t } from "../base/strings";
import { Button } from "./button";

export type OnDemand<T> = () => T | "failed" | undefined;

/** A module that is fetched, with its strings, on the first call. It is undefined until it arrives. */
export function onDemand<T>(load: () => Promise<{ default: T }>): OnDemand<T> {
  const loaded: Signal<T | "failed" | undefined> = signal();
  let isAskedFor = false;
  const arrive = (value: T | "failed") => {
    loaded.value = value;
  };
  return () => {
    if (!isAskedFor)
      withStrings(load()).then(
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

export const Loading = () => <div class="loading" aria-busy="true" />;

/** Shown when the network is down, or the server has been upgraded. A reload keeps the seat. */
export function LoadFailed({ onClose }: { onClose?(): void }) {
  return (
    <div class="load-failed card stack" role="alert">
      <p>{t("load.failed")}</p>
      <Button onClick={() => location.reload()}>{t("load.reload")}</Button>
      {onClose && <Button onClick={onClose}>{t("close")}</Button>}
    </div>
  );
}
