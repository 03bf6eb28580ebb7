// The pieces of C++ that several rules need. One may use those above it.

export const LEFT = "int left = T - t;";

export const DISTANCE = "int dist = abs(r-doorR) + abs(c-doorC);";

export const USABLE = "bool usable[MAX][MAX];";

export const MARK_FREE = `void markFree() {
  for (int r = 0; r <= n + 1; r++)
    for (int c = 0; c <= m + 1; c++)
      usable[r][c] = isFree(r, c);
}`;

export const COUNT = `int usableOf(int colour) {
  int cells = 0;
  for (int r = 1; r <= n; r++)
    for (int c = 1; c <= m; c++)
      if ((r + c) % 2 == colour)
        cells += usable[r][c];
  return cells;
}`;

/** The free-cells rule, tried again once cells have been set aside. */
export const COUNT_AGAIN = `
if (usableOf(0) + usableOf(1) < left)
  return false; @cut`;
