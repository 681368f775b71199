import type { Language } from "./languages";

/** As in build/bundles.js. */
export type Bundle = "index" | "room" | "thai" | "loto" | "study";

/**
 * Starts fetching all that these bundles need, strings included. Left to `import()`, the strings
 * would be asked for only once the code had come.
 */
export function fetchAhead(language: Language, ...bundles: Bundle[]): void {
  const files = document.querySelector<HTMLTemplateElement>("#bundles")?.content;
  const wanted = bundles.map((name) => `[data-for~=${name}]:is([lang=${language}], :not([lang]))`);
  document.head.append(...(files?.querySelectorAll(wanted.join()) ?? []));
}
