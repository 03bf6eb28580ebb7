import * as clang from "@yowasp/clang";
import { compile } from "../../../wasm/checker/compile/compile.ts";
import { programs } from "../../bench/programs.js";

export { clang };

export const sourceOf = (wanted: string) => String(programs().find(({ name }) => name === wanted)?.bytes);

export async function executableOf(source: string) {
  const { executable, messages } = await compile(clang, source);
  if (!executable) throw new Error(messages[0]?.message);
  return executable;
}
