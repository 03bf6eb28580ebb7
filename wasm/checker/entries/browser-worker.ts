import { serveChecks } from "../worker/server.ts";

const listener = serveChecks(
  () => import("@yowasp/clang"),
  (reply) => postMessage(reply),
);
self.onmessage = ({ data }) => listener(data);
