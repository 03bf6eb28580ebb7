// The text of `tempter --help`.
#pragma once

#include <string_view>

namespace tempter::cli {

inline constexpr std::string_view help_text =
    R"(Tempter of the Bone (HDU 1010): can the dog reach the door in exactly T moves?

Usage:
  tempter [FILE...]              YES, NO, UNKNOWN or ERROR for each case
  tempter solve [FILE...]        the path, or the reason why there is none
  tempter times [FILE...]        every T that has a path
  tempter count [FILE...]        the number of paths of each length
  tempter compare INPUT OUTPUT   where your program's output is wrong
  tempter generate               judge input that breaks wrong programs
In the npm package, each with its own --help:
  tempter check FILE...          the verdict on a C or C++ program, and its faulty line
  tempter stress -- PROGRAM      test your program, and shrink an input that it fails
  tempter serve                  the web page

With no FILE, or with -, it reads standard input. A case is "N M T", then N rows of
M cells: S start, D door, X wall, . floor. "0 0 0" ends the input.

Options:
  --json                     print JSON, one object a line
  --time-limit SECONDS       for each case (default 10)
  --work-limit STEPS         for each case; unlike time, the same on every machine
  --memory-limit MEGABYTES   for the solver's tables (default 256)
  -h, --help
  -V, --version

times and count also read a maze with no T, in most notations. These settle what it leaves open:
  --start ROW,COLUMN         counted from 1
  --door ROW,COLUMN
  --wall SYMBOLS             such as 1, or '#T'; any other symbol is then floor or an end

Option of compare:
  --exact                    skip no prompt, echoed input or IDE footer in OUTPUT

Options of generate:
  --seed N                   default 1
  --cases N                  default 68, which holds every trap
  --size N                   the longest side, 6 to 32 (default 6, the judge's limit)
  --answers FILE             also write the right output
  --trailing-spaces, --crlf  line ends that break %c and getchar()
  --slow                     add cases that time out weak pruning

Exit status: 4 for a bug in Tempter; else 2 for bad input or usage; else 1 if compare,
check or stress finds a fault; else 3 if anything is undecided or memory ran out; else 0.
)";

} // namespace tempter::cli
