import { join } from "node:path";
import { normalizePath } from "vite";

const source = (path) => normalizePath(join(import.meta.dirname, "../src", path));

/** The screens that a first visit waits for, by the modules that are imported to show each. */
const BUNDLES = {
  early: ["app/early.ts"],
  index: ["app/main.tsx"],
  room: ["room/room.tsx"],
  thai: ["variants/thai/skin.tsx", "teach/in-room.tsx"],
  loto: ["variants/loto/skin.tsx", "variants/loto/settings.tsx"],
  study: ["learn/path/screens/study.tsx"],
};
/** Chrome then compiles a script on another thread as it arrives, and not as each part is first run. */
const COMPILE_AHEAD = "//# allFunctionsCalledOnLoad";
const STRINGS = /(?<=\/strings\/)(en|th|vi)\.ts$/;
/**
 * Parts that screens of any kind use, which must not bring a whole bundle with them. The room's
 * styles are among them, so that all shared rules are in one sheet, in order.
 */
const GENERAL = /\/src\/((base|ui|client|sound|content|stores\/progress)\/|room\/.*\.css$)/;

const languageOf = (id) => id.match(STRINGS)?.[1];
/** Strings belong wherever the module is that loads them. */
const areaOf = (id) => id.replace(STRINGS, "index.ts");

/** Which bundles need a module, and which modules are common to many screens. */
function survey(ids, infoOf) {
  function importedBy(roots) {
    const found = new Set(roots);
    for (const id of found) for (const next of infoOf(id).importedIds) found.add(next);
    return found;
  }
  const needs = Object.entries(BUNDLES).map(([name, roots]) => [
    name,
    importedBy(roots.map(source)),
  ]);
  const usersOf = (id) => needs.flatMap(([name, modules]) => (modules.has(id) ? name : []));
  const onDemand = ids
    .filter((id) => infoOf(id).dynamicImporters.length)
    .map((id) => importedBy([id]));
  const isCommon = (id) =>
    GENERAL.test(id) &&
    (usersOf(id).length > 0 || id.endsWith(".css")) &&
    onDemand.filter((modules) => modules.has(id)).length > 1;
  // With all that they import, so that no two files import each other.
  return { usersOf, common: importedBy(ids.filter(isCommon)) };
}

/**
 * On a slow link a round trip costs as much as 30 KB, so a bundle is few files: a script, a style
 * sheet and its strings in each language. What bundles share is in `room` or `common`. The page
 * lists these files in a <template>, for base/ahead.ts.
 */
export function bundles() {
  let usersOf;
  let common;

  function chunkOf(id) {
    const language = languageOf(id);
    if (language) {
      const chunk = chunkOf(areaOf(id));
      return chunk && `${chunk}-${language}`;
    }
    const users = usersOf(id);
    if (users.includes("index")) return users[0];
    if (common.has(id)) return "common";
    if (users.length > 1) return users.includes("study") ? "common" : "room";
    return users[0] ?? null;
  }

  function linksTo({ fileName, moduleIds = [], viteMetadata }) {
    const language = moduleIds.map(languageOf).find(Boolean);
    const users = new Set(moduleIds.map(areaOf).flatMap(usersOf));
    // Vite links the first load's code itself.
    if (!users.size || (users.has("index") && !language)) return [];
    const labels = `data-for="${[...users].join(" ")}"${language ? ` lang="${language}"` : ""}`;
    const link = (file, kind) => `<link ${labels} ${kind} crossorigin href="./${file}">`;
    const sheets = [...viteMetadata.importedCss].map((file) =>
      link(file, 'rel="preload" as="style"'),
    );
    return [link(fileName, 'rel="modulepreload"'), ...sheets];
  }

  return {
    name: "bundles",
    apply: "build",
    config: () => ({
      build: {
        rolldownOptions: {
          preserveEntrySignatures: false,
          output: {
            codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOf }] },
            postBanner: ({ name }) => (name === "common" || name in BUNDLES ? COMPILE_AHEAD : ""),
          },
        },
      },
    }),
    buildEnd(error) {
      if (error) return;
      ({ usersOf, common } = survey([...this.getModuleIds()], (id) => this.getModuleInfo(id)));
    },
    transformIndexHtml: {
      order: "post",
      handler(page, { bundle }) {
        // The largest first: a browser fetches six at once, and the last to start should be quick.
        const size = ({ code = "" }) => code.length;
        const files = Object.values(bundle).sort((a, b) => size(b) - size(a));
        const links = files.flatMap(linksTo).join("");
        return page.replace("<script", `<template id="bundles">${links}</template><script`);
      },
    },
  };
}
