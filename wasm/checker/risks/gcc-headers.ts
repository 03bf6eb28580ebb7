// Which headers declare which names under GCC 12 with its default C++17. One header includes many others, so this cannot
// be read from the standard. A test compares it with the installed GCC.

const words = (text: string): string[] => text.split(" ");

const STREAMS = "iostream istream ostream sstream fstream iomanip iterator complex";
const STRINGS = `${STREAMS} string bitset random`;
const CONTAINERS = "vector queue stack deque list map set unordered_map unordered_set array functional";
const MATH = "cmath math.h complex random";
const MOST = `${STRINGS} ${CONTAINERS} algorithm memory ${MATH}`;

export interface Declared {
  readonly names: readonly string[];
  /** The first is the one to advise. bits/stdc++.h declares every name. */
  readonly headers: readonly string[];
  /** Such a name clashes only after `using namespace std`. */
  readonly inStd: boolean;
}

const inStd = (names: string, headers: string): Declared => ({
  names: words(names),
  headers: words(headers),
  inStd: true,
});
const global = (names: string, headers: string): Declared => ({ ...inStd(names, headers), inStd: false });

/** The names that students often use, either from the library or for their own variables. */
export const DECLARED: readonly Declared[] = [
  ...words("map set list stack").map((name) => inStd(name, name)),
  inStd("queue priority_queue", "queue"),
  inStd("vector", "vector queue functional random"),
  inStd("deque", "deque queue stack"),
  inStd("array", "array map unordered_map unordered_set tuple functional memory"),
  inStd("count search reverse sort unique sample", "algorithm functional"),
  inStd("find", `algorithm functional ${STREAMS}`),
  inStd("min max fill copy equal next prev distance advance", `algorithm ${MOST}`),
  inStd("move swap rank", `utility tuple numeric ${MOST}`),
  inStd("begin end", `${STRINGS} ${CONTAINERS} algorithm utility`),
  inStd("size data empty", `${STRINGS} ${CONTAINERS}`),
  inStd("left right", STREAMS),
  inStd("hash", `functional ${STRINGS} vector queue unordered_map unordered_set memory`),
  inStd("cin cout", "iostream"),
  inStd("visit", "bits/stdc++.h"),
  global("time clock", `ctime time.h chrono memory ${STREAMS}`),
  global("memset memcpy strlen strcpy strcmp index", "cstring string.h memory.h"),
  global("y0 y1 yn j0 j1 jn fabs sqrt pow floor round exp log", MATH),
  global("link read write pause sleep access", "unistd.h"),
  global("abs exit system rand random free div select", `cstdlib stdlib.h algorithm functional ${STRINGS} ${MATH}`),
  global("scanf printf getchar puts", `cstdio stdio.h ${STRINGS}`),
  global("INT_MAX", "climits limits.h"),
];

/** Headers that declare none of those names. What any other header declares is not known. */
export const OTHER_HEADERS: readonly string[] = words(
  "cctype ctype.h cassert assert.h cstdint stdint.h cfloat float.h cstddef stddef.h stdbool.h limits",
);
