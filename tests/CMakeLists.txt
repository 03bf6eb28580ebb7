include(FetchContent)
FetchContent_Declare(
  Catch2
  GIT_REPOSITORY https://github.com/catchorg/Catch2.git
  GIT_TAG v3.16.0
  GIT_SHALLOW ON
  SYSTEM
  FIND_PACKAGE_ARGS 3)
FetchContent_MakeAvailable(Catch2)

# Each folder is one Catch2 program: tests/solver/engine/ becomes engine_tests.
foreach(suite core engine judge teaching testing)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS solver/${suite}/*.cpp)
  add_executable(${suite}_tests ${sources})
  target_include_directories(${suite}_tests PRIVATE solver)
  target_compile_definitions(${suite}_tests PRIVATE TEMPTER_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
  target_link_libraries(${suite}_tests PRIVATE tempter_internal Catch2::Catch2WithMain)
  if(suite STREQUAL "core")
    precompile_standard_headers(core_tests <catch2/catch_test_macros.hpp>)
  elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${suite}_tests REUSE_FROM core_tests)
  endif()
  add_test(NAME ${suite} COMMAND ${suite}_tests)
endforeach()

add_subdirectory(solver/cli)
add_subdirectory(fuzz)
