# lexigrid.wasm stands alone, without Emscripten's JavaScript: ../package/engine.ts is its whole loader.
function(lexigrid_engine target name)
  add_executable(${target} exports.cpp)
  target_link_libraries(${target} PRIVATE lexigrid_json_calls utf8proc::utf8proc fmt::fmt)
  target_link_options(${target} PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
                                        -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0) # for the clock
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

add_subdirectory(libraries)
add_subdirectory("${PROJECT_SOURCE_DIR}/platform/documents" documents)
lexigrid_engine(lexigrid_wasm lexigrid)
target_link_libraries(lexigrid_wasm PRIVATE lexigrid_documents)
target_compile_definitions(lexigrid_wasm PRIVATE LEXIGRID_IS_WHOLE)

# The page starts with this one, which opens no documents or pictures, and fetches the other when it meets one.
lexigrid_engine(lexigrid_lean_wasm lean)
target_sources(lexigrid_lean_wasm PRIVATE no_pictures.cpp)

add_executable(lexigrid_write_typescript)
lexigrid_sources(lexigrid_write_typescript ../../../tools RARELY_HOT write_typescript.cpp schema.cpp schema_in_typescript.cpp)
target_link_libraries(lexigrid_write_typescript PRIVATE lexigrid_commands fmt::fmt)
target_link_options(lexigrid_write_typescript PRIVATE -O0 -sSINGLE_FILE -sEXIT_RUNTIME)
set(package "${PROJECT_SOURCE_DIR}/frontends/web/package")
add_custom_command(OUTPUT "${package}/table.ts" "${package}/results.ts"
                   COMMAND lexigrid_write_typescript > "${package}/table.ts"
                   COMMAND lexigrid_write_typescript results > "${package}/results.ts"
                   DEPENDS lexigrid_write_typescript COMMENT "Writing the types of the options and the results")
add_custom_target(lexigrid_types DEPENDS "${package}/table.ts" "${package}/results.ts")
