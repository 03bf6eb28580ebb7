file(GLOB sources CONFIGURE_DEPENDS *.cpp)

add_executable(tempter_cli ${sources})
target_link_libraries(tempter_cli PRIVATE tempter_internal)
target_include_directories(tempter_cli PRIVATE ..)
precompile_standard_headers(tempter_cli)
target_compile_definitions(tempter_cli PRIVATE TEMPTER_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  # A script that runs when loaded, on the real files and streams. wasm/node/ loads it.
  set_target_properties(tempter_cli PROPERTIES OUTPUT_NAME tempter-cli SUFFIX .cjs)
  set_target_properties(tempter_cli PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/no_address_space.js)
  target_link_options(
    tempter_cli
    PRIVATE
    -sENVIRONMENT=node
    -sNODERAWFS
    -sALLOW_MEMORY_GROWTH
    -sMAXIMUM_MEMORY=4GB
    -sSTACK_SIZE=1MB
    --pre-js=${CMAKE_CURRENT_SOURCE_DIR}/no_address_space.js
    # Otherwise every command is inlined into the loop over cases, and Node takes longer to compile that than to run it.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)
else()
  set_target_properties(tempter_cli PROPERTIES OUTPUT_NAME tempter)
  # The installed command must outlive the toolchain, whose C++ runtime may be newer than the system's.
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" has_static_runtime)
  if(LINUX AND has_static_runtime AND NOT TEMPTER_TESTS)
    target_link_options(tempter_cli PRIVATE -static-libstdc++ -static-libgcc)
  endif()
  install(TARGETS tempter_cli)
endif()
