if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(WARNING "The fuzz test is skipped: libFuzzer needs LLVM's Clang.")
  return()
endif()

# The parser is compiled again, with the instrumentation that guides the fuzzer.
set(solver ${PROJECT_SOURCE_DIR}/solver/src)
file(GLOB parser CONFIGURE_DEPENDS ${solver}/judge/*.cpp)
add_executable(parser_fuzz parser_fuzz.cpp ${parser} ${solver}/testing/compare.cpp ${solver}/testing/console_lines.cpp)
target_include_directories(parser_fuzz PRIVATE ../solver)
target_compile_options(parser_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(parser_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(parser_fuzz PRIVATE tempter_internal)
precompile_standard_headers(parser_fuzz)
set_target_properties(parser_fuzz PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # Or clang-tidy would read the parser twice.

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus)
add_test(NAME fuzz COMMAND parser_fuzz -max_total_time=10 -max_len=600 -seed=1 corpus ${PROJECT_SOURCE_DIR}/tests/data/paste)
