# lexigrid.wasm stands alone, without Emscripten's JavaScript: web/package/engine.ts is its whole loader.
add_executable(lexigrid_wasm commands.cpp exports.cpp request.cpp settings.cpp)
target_link_libraries(lexigrid_wasm PRIVATE lexigrid::lexigrid nlohmann_json::nlohmann_json)
target_compile_options(lexigrid_wasm PRIVATE -Os)
target_link_options(lexigrid_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB)
set_target_properties(lexigrid_wasm PROPERTIES OUTPUT_NAME lexigrid SUFFIX .wasm
                                               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
