# The page's module: build/wasm/engine/engine.{js,wasm,d.ts}. Each source in bindings/ binds one feature.
file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)

add_executable(engine ${sources})
target_link_libraries(engine PRIVATE tempter_internal embind)
target_link_options(engine PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT # The page's content security policy forbids eval.
  --emit-tsd=engine.d.ts)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/engine)
