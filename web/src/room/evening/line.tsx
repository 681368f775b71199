import type { View } from "../../base/protocol";
import type { ViewProps } from "../../client/view";
import { Name } from "../../ui/text";
import { t } from "../strings";
import { isEvening, prizeOf } from "./rounds";
import "./line.css";

export function roundLabel({ round, settings }: View): string {
  const count = settings.prizes.length;
  return t(round > count ? "evening.round" : "evening.roundOf", { round, count });
}

/** "Tết 2027 · Round 3 of 6 · the prize", as text that takes its parent's style. */
export function EveningLine({ view }: ViewProps) {
  if (!isEvening(view)) return null;
  const { title, prizes } = view.settings;
  const parts = [
    title && <Name key="title">{title}</Name>,
    prizes.length > 0 && <span key="round">{roundLabel(view)}</span>,
    prizeOf(view) && <Name key="prize">{prizeOf(view)}</Name>,
  ].filter(Boolean);
  return (
    <span class="evening-line">
      {parts.map((part, at) => [at > 0 && <span key={at}> · </span>, part])}
    </span>
  );
}
