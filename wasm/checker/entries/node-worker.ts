import { parentPort } from "node:worker_threads";
import { serveChecks } from "../worker/server.ts";

const listener = serveChecks(
  () => import("@yowasp/clang"),
  (reply) => parentPort?.postMessage(reply),
);
parentPort?.on("message", listener);
