// The name that the first release gave this header.
#pragma once

#include "tempter/board.hpp"
