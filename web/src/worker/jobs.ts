// Every job that the worker can do, by name.
import { analyse } from "./jobs/analysis.ts";
import { compare, decode, generate, judge, readPasted } from "./jobs/judge.ts";
import { hint, setPuzzle, walk } from "./jobs/play.ts";
import { seek, total } from "./jobs/replay.ts";

export const jobs = { analyse, judge, compare, generate, decode, readPasted, total, seek, walk, hint, setPuzzle };
