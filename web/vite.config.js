import { defineConfig } from "vite";
import { bundles } from "./build/bundles.js";
import { engine } from "./build/engine.js";
import { notices } from "./build/notices.js";
import { path } from "./build/path.js";
import { pictures } from "./build/pictures.js";
import { release } from "./build/release.js";
import { buildTarget } from "./compat/browsers.js";

const server = `http://127.0.0.1:${process.env.THAIBINGO_PORT ?? 3000}`;

export default defineConfig({
  // Relative, so that the <base> in index.html alone decides where the site lives.
  base: "./",
  plugins: [engine(), path(), pictures(), notices(), bundles(), release()],
  worker: { format: "es" },
  build: {
    outDir: "../thaibingo/server/page",
    target: buildTarget,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { pluginTimings: false } },
    modulePreload: { polyfill: false },
  },
  server: {
    fs: { allow: [".", "../thaibingo/shared/data"] },
    proxy: {
      "/socket.io": { target: server, ws: true },
      "/about.json": { target: server },
      "/api": { target: server, changeOrigin: false },
    },
  },
});
