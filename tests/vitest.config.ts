import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { alias, here } from "../web/vite.config.ts";
import { ALL } from "./scope.ts";

/** Long enough for a busy machine: no test measures time. */
const patient = { testTimeout: 90_000, hookTimeout: 90_000 };

const UNIT = "tests/{web,wasm,scripts}/**";

export default defineConfig({
  root: here("."),
  resolve: { alias },
  test: {
    // A browser or a compiler uses more than one core, so more files at once would only slow each other.
    maxWorkers: Math.min(4, Math.max(2, availableParallelism() >> 1)),
    exclude: ALL ? [] : ["**/*.all.test.ts"],
    projects: [
      { extends: true, test: { name: "unit", include: [`${UNIT}/!(*.compiled).test.ts`], ...patient } },
      { extends: true, test: { name: "compiled", include: [`${UNIT}/*.compiled.test.ts`], ...patient } },
      { extends: true, test: { name: "cli", include: ["tests/cli/*.test.ts"], ...patient } },
      { extends: true, test: { name: "package", include: ["tests/package/!(git).test.ts"], ...patient } },
      { extends: true, test: { name: "git", include: ["tests/package/git.test.ts"] } },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          expect: { poll: { timeout: 20_000, interval: 25 } },
          ...patient,
        },
      },
    ],
  },
});
