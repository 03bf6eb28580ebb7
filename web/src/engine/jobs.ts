// Every job that the worker can do, by name.
import { analyse } from "../answer/job.ts";
import { judge } from "../judge/job.ts";

export const jobs = { analyse, judge };
