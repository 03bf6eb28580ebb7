cmake_minimum_required(VERSION 3.25)

file(READ package.json package_json)
string(JSON package_version GET "${package_json}" version)
project(tempter VERSION ${package_version} LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Fused multiply-adds round differently, and every build must take the same steps.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 gives these wrongly, about the insides of std::string and std::vector.
  add_compile_options(-Wno-restrict -Wno-stringop-overflow)
endif()

# Reading the standard headers is half the cost of a small file.
# The lint of test:all does not precompile them, so that it finds a missing include.
function(precompile_standard_headers target)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <functional> <memory> <optional> <span>
                            <string> <vector> ${ARGN})
endfunction()

if(EMSCRIPTEN)
  # Emscripten 4.0.9 warns about any Binaryen but 123 or 124. scripts/setup.js may give it 121, which works.
  add_link_options(-Wno-version-check)
endif()

add_subdirectory(solver)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()

option(TEMPTER_TESTS "Build the tests" OFF)
if(TEMPTER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
