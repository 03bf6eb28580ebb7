// Every job that the worker can do, by name.
import { analyse } from "../answer/job.ts";
import { compare, decode, generate, judge, readPasted } from "../judge/job.ts";
import { hint, setPuzzle, walk } from "../play/job.ts";
import { seek, total } from "../watch/job.ts";

export const jobs = { analyse, judge, compare, generate, decode, readPasted, total, seek, walk, hint, setPuzzle };
