# lexigrid.wasm stands alone, without Emscripten's JavaScript: web/package/engine.ts is its whole loader.
add_executable(lexigrid_wasm exports.cpp)
target_link_libraries(lexigrid_wasm PRIVATE lexigrid_json_calls)
target_link_options(lexigrid_wasm PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
                                          -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0) # for the clock
set_target_properties(lexigrid_wasm PROPERTIES OUTPUT_NAME lexigrid SUFFIX .wasm
                                               RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(lexigrid_write_types "${PROJECT_SOURCE_DIR}/tools/write_types.cpp")
target_link_libraries(lexigrid_write_types PRIVATE lexigrid_commands)
target_link_options(lexigrid_write_types PRIVATE -O0 -sSINGLE_FILE -sEXIT_RUNTIME)
set(types "${PROJECT_SOURCE_DIR}/web/package/table.ts")
add_custom_command(OUTPUT "${types}" COMMAND lexigrid_write_types > "${types}" DEPENDS lexigrid_write_types
                   COMMENT "Writing the types of the options")
add_custom_target(lexigrid_types DEPENDS "${types}")
