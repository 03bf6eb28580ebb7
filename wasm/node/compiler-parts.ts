// Makes the parts in which the page downloads the compiler, from the installed @yowasp/clang.
import { createReadStream } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { PARTS, type Part } from "../shared/compiler.ts";

/** Throws if the package is not installed. */
export const compilerFile = (name: string): string =>
  join(dirname(createRequire(import.meta.url).resolve("@yowasp/clang")), name);

export async function pack({ file, offset, length }: Part): Promise<Buffer> {
  const bytes = await buffer(createReadStream(compilerFile(file), { start: offset, end: offset + length - 1 }));
  return promisify(gzip)(bytes);
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Packs each part once, when it is first asked for, since a whole class may ask. Other requests go to `next`. */
export function serveParts(): Middleware {
  const packed = new Map<Part, Promise<Buffer>>();
  return (request, response, next) => {
    const part = PARTS.find(({ path }) => request.url === `/${path}`);
    if (!part) return next();
    const packing = packed.get(part) ?? pack(part);
    packed.set(part, packing);
    packing.then(
      (bytes) =>
        response
          .writeHead(200, { "Content-Type": "application/octet-stream", "Content-Length": bytes.length })
          .end(bytes),
      () => {
        packed.delete(part);
        response.writeHead(404).end("The compiler, @yowasp/clang, is not installed.");
      },
    );
  };
}
