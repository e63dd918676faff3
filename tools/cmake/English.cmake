# Compiles the built-in word lists into automata, and links them into the library.
set(LEXIGRID_SCOWL_DIR /usr/share/dict/scowl CACHE PATH "The folder of SCOWL's word lists")
set(LEXIGRID_WORD_LIST "" CACHE FILEPATH "A word list to build in, instead of SCOWL's")
set(LEXIGRID_COMMON_WORD_LIST "" CACHE FILEPATH "That list's everyday words; by default, all of them")

set(mends "")
set(name_lists "")
if(LEXIGRID_WORD_LIST)
  set(english_lists "${LEXIGRID_WORD_LIST}")
  set(common_lists "${LEXIGRID_WORD_LIST}")
  if(LEXIGRID_COMMON_WORD_LIST)
    set(common_lists "${LEXIGRID_COMMON_WORD_LIST}")
  endif()
elseif(EXISTS "${LEXIGRID_SCOWL_DIR}/english-words.10")
  set(mends "${PROJECT_SOURCE_DIR}/src/language/english-mends.txt")
  foreach(spelling english american british variant_1)
    foreach(level 10 20 35 40 50 55 60 70 80)
      list(APPEND english_lists "${LEXIGRID_SCOWL_DIR}/${spelling}-words.${level}")
      if(level LESS_EQUAL 40)
        list(APPEND common_lists "${LEXIGRID_SCOWL_DIR}/${spelling}-words.${level}")
      endif()
    endforeach()
  endforeach()
  foreach(list english-upper.10 english-upper.35 english-upper.40 english-upper.50 english-proper-names.50)
    list(APPEND name_lists "${LEXIGRID_SCOWL_DIR}/${list}")
  endforeach()
else()
  message(FATAL_ERROR "SCOWL is not in ${LEXIGRID_SCOWL_DIR}. Install the scowl package, "
                      "or name another list with -DLEXIGRID_WORD_LIST=FILE.")
endif()

add_executable(lexigrid_compile_dictionary "${PROJECT_SOURCE_DIR}/tools/compile_dictionary.cpp")
lexigrid_internal(lexigrid_compile_dictionary)
target_link_libraries(lexigrid_compile_dictionary PRIVATE lexigrid_words Iconv::Iconv)

if(EMSCRIPTEN)
  # Packed, as they are downloaded. The compiler runs under Node.
  set(form packed)
  set(images english.packed common.packed)
  set(source dictionary/english_packed.cpp)
  target_link_options(lexigrid_compile_dictionary PRIVATE -O1 -sNODERAWFS -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
else()
  set(form image)
  set(images english.image common.image)
  set(source dictionary/english.cpp)
endif()

list(TRANSFORM images PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
add_custom_command(OUTPUT ${images} "${CMAKE_CURRENT_BINARY_DIR}/ranks.inc"
                   COMMAND lexigrid_compile_dictionary ${form} "${CMAKE_CURRENT_BINARY_DIR}" ${english_lists}
                           --common ${common_lists} --mends ${mends} --names ${name_lists}
                   DEPENDS lexigrid_compile_dictionary ${english_lists} ${common_lists} ${mends} ${name_lists}
                   COMMENT "Compiling the word lists" VERBATIM)

list(APPEND source dictionary/english_ranks.cpp)
target_sources(lexigrid PRIVATE ${source})
set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${images}" INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR}"
                            COMPILE_DEFINITIONS "LEXIGRID_IMAGE_FOLDER=\"${CMAKE_CURRENT_BINARY_DIR}\"")
