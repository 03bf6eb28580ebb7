// The board's type, the same on a canvas and in SVG.

export const FONT = "system-ui, -apple-system, 'Segoe UI', sans-serif";
/** Browsers round tiny font sizes, so text is set at this size and scaled. */
export const FONT_SIZE = 32;
/** Half the height of a digit or a capital, in ems. */
export const HALF_CAPITAL = 0.36;
