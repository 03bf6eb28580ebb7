// The jobs of the first screen. They need only the small module, `#core`.
export * from "./jobs/analysis.ts";
export * from "./jobs/random.ts";
