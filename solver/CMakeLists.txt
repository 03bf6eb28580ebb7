file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/solver/cli/")

add_library(tempter_solver STATIC ${sources})
target_include_directories(tempter_solver PUBLIC .)
target_compile_options(tempter_solver PRIVATE -fno-exceptions)
precompile_standard_headers(tempter_solver)

add_subdirectory(cli)
