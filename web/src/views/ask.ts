import { notify } from "../lib/controls/Notice.tsx";
import { isFailure } from "../worker/client.ts";
import { engine } from "../worker/engine.ts";
import type { JobName, RequestOf, UpdateOf } from "../worker/protocol.ts";
import { text as failures } from "./messages.ts";

/** The result of a job that has only one. If the worker fails, the user is told, and there is none. */
export async function ask<Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
): Promise<UpdateOf<Name> | undefined> {
  const results: UpdateOf<Name>[] = [];
  const outcome = await engine.run(name, request, (result) => results.push(result));
  if (isFailure(outcome)) notify(() => failures[outcome]);
  return results[0];
}
