file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/solver/cli/")

add_library(tempter_solver STATIC ${sources})
target_include_directories(tempter_solver PUBLIC .)
