/** What a job returns. It yields an update for the page after each slice of work, and may be ended at any yield. */
export type Updates<Update> = Generator<Update, void, void>;

/** How long one call into the solver may take. Shorter makes Stop and other jobs quicker, but costs more messages. */
export const SLICE_SECONDS = 0.025;
