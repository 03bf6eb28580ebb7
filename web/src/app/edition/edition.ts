/** What differs between the site and tempter.html. `#edition` names hosted.ts or single-file.ts, by the build. */
export interface Edition {
  readonly spawnWorker: () => Worker;
  /** The source of the page as one file. */
  readonly singleFile: () => Promise<string>;
}
