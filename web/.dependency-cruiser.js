// dependency-cruiser needs the compiler's JavaScript API, which TypeScript 7 lacks. So in
// package.json `typescript` is version 6, for this alone, and `tsc` comes from `@typescript/native`.

/** From the top. A layer may import only from itself and from those after it. */
const LAYERS = [
  "app",
  "teach",
  "learn",
  "variants",
  "room",
  "stores",
  "content",
  "sound",
  "client",
  "ui",
  "base",
];

const within = (layers) => `^src/(${layers.join("|")})/`;

const RULES = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: `${layer}-imports-downward`,
    from: { path: within([layer]) },
    to: { path: within(LAYERS.slice(0, above + 1)) },
  })),
  { name: "no-cycles", from: {}, to: { circular: true } },
  {
    name: "variants-stay-apart",
    from: { path: "^src/variants/([^/]+)/" },
    to: { path: "^src/variants/", pathNot: "^src/variants/$1/" },
  },
  {
    name: "connection-knows-no-page",
    from: { path: "^src/client/connection\\.ts$" },
    to: { path: "^src/(ui/|base/(router|i18n))", reachable: true },
  },
  {
    name: "every-file-is-in-a-layer",
    from: {},
    to: { path: "^src/", pathNot: within(LAYERS) },
  },
  // The other rules can't see an import that doesn't resolve.
  { name: "imports-resolve", from: {}, to: { couldNotResolve: true, pathNot: "^virtual:" } },
];

export default {
  forbidden: RULES.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Counts type-only imports too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
