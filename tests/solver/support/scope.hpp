// How much to test, as in tests/scope.ts: `npm run test:all` sets TEST_ALL=1.
#pragma once

#include <cstdlib>
#include <string_view>

namespace scope {

inline bool is_all() {
    const char* const value = std::getenv("TEST_ALL");
    return value != nullptr && std::string_view(value) == "1";
}

/// The rounds of a random test: all of them under `test:all`, and otherwise the first quarter.
inline int rounds(int all) {
    return is_all() ? all : (all + 3) / 4;
}

} // namespace scope
