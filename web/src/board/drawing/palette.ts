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
  lightCell: "#fffcf5",
  darkCell: "#a9c3dc",
  reached: "#fbd9a4",
  faded: "#d6d2ca",
  muted: "#6a6153",
  alarm: "#ac2f3c",
  guide: "#1f5fc4",
  heat: "#f29d52",
  pit: "#c3b394",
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
  lightCell: "#51667c",
  darkCell: "#22262c",
  reached: "#6b4a22",
  faded: "#171615",
  muted: "#aca291",
  alarm: "#f7909a",
  guide: "#8cb8ff",
  heat: "#8f4a17",
  pit: "#000000",
};

export const palettes = { light, dark };

export const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((first) => Number.parseInt(colour.slice(first, first + 2), 16));

/** The colour `fraction` of the way from one to the other. */
export function mix(from: string, to: string, fraction: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * fraction));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
