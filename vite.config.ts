import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The solver's WebAssembly module, which CMake builds. */
export const alias = { "#engine": here("build/wasm/engine/engine.js") };

const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only in the build, since the development server injects inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`),
};

export default defineConfig({
  root: here("web"),
  base: "./",
  resolve: { alias },
  plugins: [contentSecurityPolicy],
  worker: { format: "es" },
  build: {
    outDir: here("dist"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // web/public/support.js turns away anything older.
    target: ["chrome111", "firefox115", "safari16.2"],
  },
});
