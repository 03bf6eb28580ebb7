// Builds dist/manual/ from README.md and docs/, so that every copy of the site has the manual of its own version.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";

const pageOf = (file: string): string => (file === "README.md" ? "index.html" : file.replace(/\.md$/, ".html"));

/** The pages and their pictures all go in one folder. A link to any other file of the project becomes plain text. */
function htmlOf(markdown: string, published: readonly string[]): string {
  const isOutside = (href: string): boolean => /^(https?:|#)/.test(href);
  return new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if ((token.type !== "link" && token.type !== "image") || isOutside(token.href)) return;
      const [path = "", heading] = token.href.split("#");
      if (published.includes(basename(path))) token.href = pageOf(basename(path)) + (heading ? `#${heading}` : "");
      else Object.assign(token, { type: "em" });
    },
  }).parse(markdown, { async: false });
}

function wholePage(name: string, body: string): string {
  const [lang, contents] = name.includes(".zh.") ? ["zh-CN", "README.zh.html"] : ["en", "index.html"];
  return `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<title>${/<h1[^>]*>(.*?)<\/h1>/.exec(body)?.[1]}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<nav><a href="../">Tempter</a> › <a href="${contents}">${lang === "en" ? "Manual" : "使用手册"}</a></nav>
<main>${body}</main>
</html>
`;
}

export const manual = (project: string): Plugin => ({
  name: "manual",
  apply: "build",
  generateBundle() {
    const docs = readdirSync(join(project, "docs")).map((name) => join("docs", name));
    const paths = ["README.md", "web/manual.css", ...docs];
    const published = paths.map((path) => basename(path));
    for (const path of paths) {
      const [name, bytes] = [basename(path), readFileSync(join(project, path))];
      const source = name.endsWith(".md") ? wholePage(name, htmlOf(String(bytes), published)) : bytes;
      this.emitFile({ type: "asset", fileName: `manual/${pageOf(name)}`, source });
    }
  },
});
