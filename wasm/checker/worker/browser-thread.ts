import type { Thread } from "./client.ts";
import type { Reply } from "./protocol.ts";

/** The caller makes the worker, since a bundler must see the address of its script. */
export function browserThread(worker: Worker, onReply: (reply: Reply) => void): Thread {
  worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that could not be fetched gives an event with no message.
    onReply(event.message ? { refusal: "crash", detail: event.message } : { refusal: "not_loaded" });
  };
  return { send: (request) => worker.postMessage(request), end: () => worker.terminate() };
}
