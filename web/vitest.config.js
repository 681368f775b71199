import { defineConfig } from "vitest/config";
import { path } from "./build/path.js";

// Apart from vite.config.js, whose other plugins are for shipping the page.
export default defineConfig({
  plugins: [path()],
  test: {
    include: ["tests/**/*.test.{js,ts,tsx}"],
    setupFiles: "tests/file-reader.ts",
    // Only to end a test that hangs. A busy machine is no reason to fail.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
