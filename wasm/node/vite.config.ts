// Bundles the launcher with its dependencies, so that the package installs with none.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

const outDir = "build/launcher";
const libraryModule = /\/build\/wasm\/library\/module\.js$/;
const paths = (id: string): string => (libraryModule.test(id) ? "../wasm/library/module.js" : id);

export default defineConfig({
  ssr: { noExternal: true },
  plugins: [{ name: "executable", writeBundle: () => chmodSync(join(outDir, "tempter.js"), 0o755) }],
  build: {
    ssr: "wasm/node/main.ts",
    target: "node20",
    outDir,
    license: { fileName: "licenses.md" },
    // One flat folder, since paths.ts counts its steps from there.
    rolldownOptions: {
      // The package holds the library's module already.
      external: [libraryModule],
      output: { entryFileNames: "tempter.js", chunkFileNames: "[name].js", paths },
    },
  },
});
