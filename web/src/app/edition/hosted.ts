import type { Edition } from "./edition.ts";

export function createEdition(): Edition {
  return {
    spawnWorker: () => new Worker(new URL("../../worker/worker.ts", import.meta.url), { type: "module" }),
    async singleFile() {
      const response = await fetch("tempter.html");
      if (!response.ok) throw new Error(`tempter.html: status ${response.status}`);
      return response.text();
    },
  };
}
