import { defineConfig } from "vitest/config";

// Apart from vite.config.js, whose plugins are for shipping the page.
export default defineConfig({
  test: { include: ["tests/**/*.test.{js,ts,tsx}"] },
});
