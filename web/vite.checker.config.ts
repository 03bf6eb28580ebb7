// What the site's build adds for "Your code": the compiler's parts, and the service worker.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { compilerFile, pack, serveParts } from "../wasm/node/compiler-parts.ts";
import { COMPILER, PARTS, type Part } from "../wasm/shared/compiler.ts";

/** Vite would copy the compiler's files whole into assets/, where it sees them named. The checker's worker has them. */
export const compilerWithoutFiles = (): Plugin => ({
  name: "compiler-without-files",
  enforce: "pre",
  transform: {
    filter: { id: /@yowasp\/clang\/gen\/bundle\.js/ },
    handler: (code) =>
      code.replaceAll("import.meta.url", "self.location.href").replace(/import\("node:[^"]+"\)/g, "undefined"),
  },
});

/** Returns the part's size. */
async function copyPart(part: Part, cache: string, site: string): Promise<number> {
  const [cached, target] = [join(cache, part.path), join(site, part.path)];
  for (const file of [cached, target]) await mkdir(dirname(file), { recursive: true });
  if (!existsSync(cached)) {
    // A build that is interrupted must not leave half a part for the next.
    await writeFile(`${cached}.new`, await pack(part));
    await rename(`${cached}.new`, cached);
  }
  await copyFile(cached, target);
  return (await stat(target)).size;
}

/** Packing takes seconds, so the parts are kept in `cache` for the next build. */
export const compilerParts = (cache: string): Plugin => ({
  name: "compiler-parts",
  configureServer: (server) => void server.middlewares.use(serveParts()),
  async writeBundle({ dir = "" }) {
    const expectStated = (what: string, stated: unknown, found: unknown): void => {
      if (stated !== found) this.error(`wasm/shared/compiler.ts gives ${what} as ${stated}, but it is ${found}`);
    };
    expectStated("the version", COMPILER.version, Reflect.get(await import("@yowasp/clang"), "version"));
    for (const [file, size] of Object.entries(COMPILER.files)) {
      expectStated(`the size of ${file}`, size, (await stat(compilerFile(file))).size);
    }
    const sizes = await Promise.all(PARTS.map((part) => copyPart(part, cache, dir)));
    expectStated("the megabytes", COMPILER.megabytes, Math.round(sizes.reduce((sum, size) => sum + size) / 1e6));
  },
});

/** Builds `entry` as service-worker.js, and tells it the site's files. */
export function serviceWorker(entry: string, publicFiles: readonly string[]): Plugin {
  const fileName = "service-worker.js";
  return {
    name: "service-worker",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "chunk", id: entry, fileName });
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const files = [
          "./",
          ...publicFiles,
          ...Object.keys(bundle).filter((name) => name.startsWith("assets/")),
        ].sort();
        const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 16);
        const script = bundle[fileName];
        if (script?.type !== "chunk") return this.error(`The build made no ${fileName}`);
        script.code = `const SITE = ${JSON.stringify({ version, files })};\n${script.code}`;
      },
    },
  };
}
