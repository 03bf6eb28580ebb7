// The board's colours, all as #rrggbb. They are not in CSS because a picture must carry its own.
//
// A word such as "dark cell" or "grey" must mean the same in both themes, so both have a pale floor and dark walls, and
// the dark theme only dims the board. Every shade of a cell lies between the two, at 3:1 or more from each.

const light = {
  slab: "#e4d9c3",
  floor: "#fffcf5",
  wall: "#423b34",
  ink: "#1d1a17",
  routeStart: "#c2650f",
  routeEnd: "#a32747",
  start: "#a9480b",
  door: "#17695a",
  onMarker: "#fffcf5",
  muted: "#6a6153",
  alarm: "#ac2f3c",
  guide: "#1f5fc4",
  // The shades of a cell.
  darkCell: "#7394ba",
  reached: "#c08428",
  setAside: "#92908b",
  heat: "#db742b",
  pit: "#a38c63",
};

export type Palette = Readonly<typeof light>;

const dark: Palette = {
  slab: "#8d8474",
  floor: "#e3ddd0",
  wall: "#2b2723",
  ink: "#0e0d0c",
  routeStart: "#ab5509",
  routeEnd: "#921f3d",
  start: "#98400a",
  door: "#125c4e",
  onMarker: "#fffcf5",
  muted: "#575043",
  alarm: "#9c2633",
  guide: "#1851ad",
  darkCell: "#5b7ca3",
  reached: "#a36e1b",
  setAside: "#7b7975",
  heat: "#bc5f1c",
  pit: "#8b764f",
};

export const palettes = { light, dark };

/** For paper: a white floor saves ink, and a darker slab keeps the grid through a photocopier. */
export const printPalette: Palette = { ...light, floor: "#ffffff", slab: "#b5b0a6" };

export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((first) => Number.parseInt(colour.slice(first, first + 2), 16));

/** The colour `fraction` of the way from one to the other. */
export function mix(from: string, to: string, fraction: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * fraction));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
