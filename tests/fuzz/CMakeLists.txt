if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(WARNING "The fuzz tests are skipped: libFuzzer needs LLVM's Clang.")
  return()
endif()

# In this build the library's readers get the instrumentation that guides the fuzzer. The other tests ignore it.
# These options are what -fsanitize=fuzzer-no-link turns on. That flag itself would not match the precompiled header.
set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table,indirect-calls,trace-cmp)
set(solver ${PROJECT_SOURCE_DIR}/solver/src)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${solver}/judge/*.cpp)
set_source_files_properties(${readers} ${solver}/testing/compare.cpp ${solver}/testing/console_lines.cpp
                            TARGET_DIRECTORY tempter_solver PROPERTIES COMPILE_OPTIONS ${coverage})

set(TEMPTER_FUZZ_SECONDS 10 CACHE STRING "How long each fuzz test runs")

# NAME.cpp, started from the samples in a folder of tests/data/.
function(add_fuzzer name samples)
  add_executable(${name} ${name}.cpp)
  target_include_directories(${name} PRIVATE ../solver)
  target_link_libraries(${name} PRIVATE tempter_internal)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${samples})
  add_test(NAME ${name} COMMAND ${name} -max_total_time=${TEMPTER_FUZZ_SECONDS} -max_len=600 -seed=1 ${samples}
                                ${PROJECT_SOURCE_DIR}/tests/data/${samples})
endfunction()

add_fuzzer(parser_fuzz paste)
add_fuzzer(maze_fuzz mazes)
