// Serves the production build under a sub-path, for the tests of one file.
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import send from "send";
import { afterAll, onTestFinished } from "vitest";
import { encodeLink } from "../../wasm/shared/link/format.ts";
import { puzzleOf } from "../web/boards.ts";
import { LAG } from "./lag.ts";

const SUB_PATH = "/class/tempter";
export const dist = fileURLToPath(new URL("../../dist", import.meta.url));
if (!existsSync(join(dist, "index.html"))) throw new Error("The page is not built. Run `npm run build` first.");

let isCutOff = () => false;
/** Until the test ends, drops the connection of each request whose path within the site is `chosen`. */
export function cutOff(chosen) {
  isCutOff = chosen;
  onTestFinished(() => {
    isCutOff = () => false;
  });
}

const server = createServer(async (request, response) => {
  if (LAG) await setTimeout(LAG);
  if (isCutOff(request.url.slice(SUB_PATH.length + 1))) return void request.socket.destroy();
  if (!request.url.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
  send(request, request.url.slice(SUB_PATH.length).split("?")[0], { root: dist }).pipe(response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

export const site = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;

export const singleFile = pathToFileURL(join(dist, "tempter.html")).href;

/** The address of a page saved with this content, alone in a folder with an awkward name, until the test ends. */
export function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), "tempter 下载 "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "copy (1).html"), content);
  return pathToFileURL(join(folder, "copy (1).html")).href;
}

/** The link to a board, or to rows such as `S.X/..D`. */
export function linkTo(board, time, options = {}) {
  const puzzle = typeof board === "string" ? puzzleOf(board, time) : { board, time };
  return `${site}#${encodeLink({ puzzle, options })}`;
}
