// The whole library. docs/cpp-library.md is its manual.
#pragma once

#include "tempter/answer.hpp"
#include "tempter/board.hpp"
#include "tempter/budget.hpp"
#include "tempter/counter.hpp"
#include "tempter/error.hpp"
#include "tempter/maze.hpp"
#include "tempter/parser.hpp"
#include "tempter/problem.hpp"
#include "tempter/solver.hpp"
#include "tempter/writer.hpp"
