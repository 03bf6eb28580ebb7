// The board's colours, all as #rrggbb. They are not in CSS because a picture must carry its own.

const light = {
  slab: "#e4d9c3",
  floor: "#fffcf5",
  wall: "#453e37",
  ink: "#2c2823",
  routeStart: "#e0862b",
  routeEnd: "#b23a52",
  start: "#a9480b",
  door: "#17695a",
  onMarker: "#fffcf5",
};

export type Palette = Readonly<typeof light>;

const dark: Palette = {
  slab: "#0e0d0c",
  floor: "#2b2825",
  wall: "#a39883",
  ink: "#efe7d8",
  routeStart: "#f3b05c",
  routeEnd: "#ee7389",
  start: "#f3a458",
  door: "#66cdb0",
  onMarker: "#171615",
};

export const palettes = { light, dark };

export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((first) => Number.parseInt(colour.slice(first, first + 2), 16));

/** The colour `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
