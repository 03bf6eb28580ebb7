// `tempter serve`: the built page, over HTTP.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import send from "send";
import { addressesOf, defaultHost, defaultPort } from "./addresses.ts";
import { CommandError, codeOf, wholeNumber } from "./command.ts";
import { serveParts } from "./compiler-parts.ts";
import { siteFolder } from "./paths.ts";

const help = `Usage: tempter serve [--port PORT] [--host HOST] [--no-open]

Serves the page until Ctrl+C, and opens it in the browser when run from a terminal.

  --port PORT   default ${defaultPort}, or any free port if that one is taken; 0 for any
  --host HOST   default ${defaultHost}, this computer only; 0.0.0.0 lets other devices on the network connect
  --no-open     do not open the browser`;

/** The package's site lacks the compiler, which comes from the package's dependency. */
function serveSite(): RequestListener {
  const sendPart = serveParts();
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else
      sendPart(request, response, () =>
        send(request, request.url?.split("?")[0] ?? "/", { root: siteFolder }).pipe(response),
      );
  };
}

async function listen(server: Server, host: string, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? defaultPort, host), "listening");
  } catch (error) {
    const taken = codeOf(error) === "EADDRINUSE";
    if (taken && port === undefined) return listen(server, host, 0);
    const cause = taken ? "the port is taken; choose another with --port" : codeOf(error);
    throw new CommandError(`cannot listen on ${host}:${port ?? defaultPort}: ${cause}`);
  }
}

function openInBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string" },
      host: { type: "string", default: defaultHost },
      "no-open": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(help);
  // Node would take an empty host to mean every interface.
  if (values.host === "") throw new CommandError("--host needs a name or an address");
  if (!existsSync(join(siteFolder, "index.html"))) throw new CommandError("the page is not built; run 'npm run build'");

  const server = createServer(serveSite());
  await listen(server, values.host, values.port === undefined ? undefined : wholeNumber("port", values.port, 0, 65535));

  const { own, others } = addressesOf(values.host, (server.address() as AddressInfo).port, networkInterfaces);
  console.log(`Tempter is at ${own} (Ctrl+C stops it)`);
  if (others.length > 0) console.log(`Other devices can open ${others.join(" or ")}`);
  if (process.stdout.isTTY && !values["no-open"]) openInBrowser(own);
}
