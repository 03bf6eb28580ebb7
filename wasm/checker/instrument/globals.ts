// What the instrumentation does with a program's global variables.

/** Each is read at every call of a traced run. Programs have about ten. */
const MOST_INTEGERS = 32;

/** The names of the variables that the program defines outside its functions and namespaces. */
export function globalNames(declarations: readonly string[]): string[] {
  const pattern = /^@(?:_ZL\d+)?([A-Za-z]\w*) = (?:hidden|internal) (?:global|constant) /;
  return declarations.flatMap((line) => pattern.exec(line)?.[1] ?? []);
}

/** The global `int`s, since a search may keep its position in them. */
export function integerGlobals(declarations: readonly string[]): string[] {
  const pattern = /^(@[-\w.$]+) = (?:hidden|internal) global i32 /;
  return declarations.flatMap((line) => pattern.exec(line)?.[1] ?? []).slice(0, MOST_INTEGERS);
}
