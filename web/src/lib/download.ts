/** Hands a file to the browser's downloads. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only after the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
