/** Opens the study screen. Small, so that any screen may import it: the dealing happens there. */
import { go } from "../../base/router";
import { load, remove, save } from "../../base/storage";
import { profile } from "../../stores/progress/profiles";
import type { Mending, Session, SessionKind } from "./study-state";

/** What was asked for, and how far it has got. A story's id is in `lesson`. */
export type Study = {
  lesson?: string;
  symbols?: string[];
  returnTo?: string;
  /** What is still owed of a lesson that all but passed. */
  mending?: Mending;
  session?: Session;
};

const VERSION = 1;
const MOST_SET_ASIDE = 60;
const keyOf = (kind: SessionKind | "aside") => `study.${kind}.${profile.peek().id}`;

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

const isUnderWay = (session?: Session) =>
  Boolean(session && session.at > 0 && session.at < session.steps?.length);

const isBegun = ({ session, mending }: Study) => isUnderWay(session) || Boolean(mending);

const isFor = (kind: SessionKind, wanted: Study) => (study: Study) =>
  study.session?.kind === kind &&
  (study.lesson ?? (kind === "lesson" ? study.session.lesson : undefined)) === wanted.lesson &&
  `${study.symbols ?? ""}` === `${wanted.symbols ?? ""}`;

/** What was left unfinished when another of its kind was opened, the latest first. */
function setAside(): Study[] {
  const { version, studies } = load<{ version?: number; studies?: Study[] }>(keyOf("aside"), {});
  return version === VERSION && Array.isArray(studies) ? studies.filter(Boolean) : [];
}

/** The unfinished study of this very thing, if there is one. */
export const begun = (kind: SessionKind, wanted: Study = {}) =>
  [storedStudy(kind), ...setAside()].filter(isBegun).find(isFor(kind, wanted));

/** Makes this the current study of its kind. Neither it nor the one before loses its place. */
export function turnTo(kind: SessionKind, wanted: Study): void {
  const { session, mending } = begun(kind, wanted) ?? {};
  const others = [storedStudy(kind), ...setAside()].filter(
    (study) => isBegun(study) && !isFor(kind, wanted)(study),
  );
  if (others.length)
    save(keyOf("aside"), { version: VERSION, studies: others.slice(0, MOST_SET_ASIDE) });
  else remove(keyOf("aside"));
  storeStudy(kind, { ...wanted, mending, session: isUnderWay(session) ? session : undefined });
}

export function openStudy(kind: SessionKind, study: Study, how?: "replace"): void {
  turnTo(kind, study);
  go(`#study=${kind}`, how);
}

/** Reviews these symbols, or else what is due. Any that are new are introduced first. */
export const practise = (symbols: string[] = [], returnTo = "#path") =>
  openStudy("review", { symbols, returnTo });
