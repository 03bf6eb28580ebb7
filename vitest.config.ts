import { defineConfig } from "vitest/config";
import { alias } from "./vite.config.ts";

export default defineConfig({
  resolve: { alias },
  test: {
    fileParallelism: false,
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/web/**/*.test.ts"], testTimeout: 30_000 } },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 20_000, interval: 25 } },
        },
      },
    ],
  },
});
