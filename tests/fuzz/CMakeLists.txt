if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(WARNING "The fuzz tests are skipped: libFuzzer needs LLVM's Clang.")
  return()
endif()

# The readers are compiled again, with the instrumentation that guides the fuzzer.
set(solver ${PROJECT_SOURCE_DIR}/solver/src)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${solver}/judge/*.cpp)
add_library(fuzzed_readers STATIC ${readers} ${solver}/testing/compare.cpp ${solver}/testing/console_lines.cpp)
target_compile_options(fuzzed_readers PUBLIC -fsanitize=fuzzer)
target_link_options(fuzzed_readers PUBLIC -fsanitize=fuzzer)
target_include_directories(fuzzed_readers PUBLIC ../solver)
target_link_libraries(fuzzed_readers PUBLIC tempter_internal)
precompile_standard_headers(fuzzed_readers)
set_target_properties(fuzzed_readers PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # Or clang-tidy would read them twice.

# NAME.cpp, started from the samples in a folder of tests/data/.
function(add_fuzzer name samples)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE fuzzed_readers)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${samples})
  add_test(NAME ${name} COMMAND ${name} -max_total_time=10 -max_len=600 -seed=1 ${samples}
                                ${PROJECT_SOURCE_DIR}/tests/data/${samples})
endfunction()

add_fuzzer(parser_fuzz paste)
add_fuzzer(maze_fuzz mazes)
