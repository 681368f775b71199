import type { Chosen } from "../../../room/settings/chosen";
import type { Draft, Source } from "./source";
import type { Preview } from "./use-preview";

/** For the fields of one kind of lesson. */
export type PanelProps = {
  settings: Chosen;
  preview: Preview;
  /** Makes this the lesson, and remembers it. */
  onEdit(source: Source, draft: Draft): void;
};
