/** Opens the study screen. Small, so that any screen may import it: the dealing happens there. */
import { go } from "../../base/router";
import { load, remove, save } from "../../base/storage";
import { profile } from "../../stores/progress/profiles";
import type { Session, SessionKind } from "./study-state";

/** What was asked for, and how far it has got. Each profile keeps one of each kind. */
export type Study = { lesson?: string; symbols?: string[]; returnTo?: string; session?: Session };

const VERSION = 1;
const keyOf = (kind: SessionKind) => `study.${kind}.${profile.peek().id}`;

/** What storage wouldn't take lasts as long as the page. */
const unsaved = new Map<string, Study>();

export function storedStudy(kind: SessionKind): Study {
  const { version, ...study } = load<Study & { version?: number }>(keyOf(kind), {});
  return unsaved.get(keyOf(kind)) ?? (version === VERSION ? study : {});
}

export function storeStudy(kind: SessionKind, study: Study): void {
  if (save(keyOf(kind), { version: VERSION, ...study })) unsaved.delete(keyOf(kind));
  else unsaved.set(keyOf(kind), study);
}

export function clearStudy(kind: SessionKind): void {
  unsaved.delete(keyOf(kind));
  remove(keyOf(kind));
}

/** Without `study`, it carries on with the one under way, or else deals the next. */
export function openStudy(kind: SessionKind, study?: Study, how?: "replace"): void {
  if (study) storeStudy(kind, study);
  go(`#study=${kind}`, how);
}

/** Reviews these symbols, or else what is due. Any that are new are introduced first. */
export const practise = (symbols: string[] = [], returnTo = "#path") =>
  openStudy("review", { symbols, returnTo });
