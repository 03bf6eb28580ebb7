// What differs between the two builds, for the site. `#edition` names this module or single-file.ts.

export const spawnWorker = (): Worker =>
  new Worker(new URL("../../worker/main.ts", import.meta.url), { type: "module" });

/** The source of the page as one file. */
export async function singleFile(): Promise<string> {
  const response = await fetch("tempter.html");
  if (!response.ok) throw new Error(`tempter.html: status ${response.status}`);
  return response.text();
}
