// Bundles the launcher and "tempter/checker" with their dependencies, except for the compiler.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

const outDir = "build/launcher";
const CHECKER_ENTRIES = ["node", "node-worker", "browser", "browser-worker"];
const libraryModule = /\/build\/wasm\/library\/module\.js$/;
const paths = (id: string): string => (libraryModule.test(id) ? "../wasm/library/module.js" : id);

export default defineConfig({
  ssr: { noExternal: true },
  plugins: [{ name: "executable", writeBundle: () => chmodSync(join(outDir, "tempter.js"), 0o755) }],
  build: {
    ssr: true,
    target: "node20",
    outDir,
    license: { fileName: "licenses.md" },
    // One flat folder, since paths.ts counts its steps from there.
    rolldownOptions: {
      input: {
        tempter: "wasm/node/main.ts",
        ...Object.fromEntries(CHECKER_ENTRIES.map((name) => [`checker-${name}`, `wasm/checker/entries/${name}.ts`])),
      },
      // The package holds the library's module already, and depends on the compiler.
      external: [libraryModule, "@yowasp/clang"],
      output: { entryFileNames: "[name].js", chunkFileNames: "[name].js", paths },
    },
  },
});
