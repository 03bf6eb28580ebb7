import { isFailure } from "../worker/client.ts";
import type { JobName, RequestOf, UpdateOf } from "../worker/protocol.ts";
import { messages } from "./messages.ts";
import type { Page } from "./page.ts";

/** The result of a job that has only one. There is none if `signal` aborts, or if the worker fails: the user is told. */
export async function ask<Name extends JobName>(
  { worker, notices }: Page,
  name: Name,
  request: RequestOf<Name>,
  signal?: AbortSignal,
): Promise<UpdateOf<Name> | undefined> {
  const results: UpdateOf<Name>[] = [];
  const outcome = await worker.run(name, request, (result) => results.push(result), signal);
  if (isFailure(outcome)) notices.show(messages, (text) => text[outcome]);
  return outcome === "done" ? results[0] : undefined;
}
