if(EMSCRIPTEN)
  include(EmscriptenDependencies)
else()
  include(Dependencies)
endif()

function(lexigrid_internal target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${target} PRIVATE utf8proc::utf8proc fmt::fmt)
endfunction()

# What the dictionary compiler shares with the library.
add_library(lexigrid_words OBJECT
  text/decode.cpp
  text/letters.cpp
  text/lines.cpp
  text/strings.cpp
  text/word_list.cpp
  dictionary/alphabet.cpp
  dictionary/builder.cpp
  dictionary/dictionary.cpp
  dictionary/lexicon.cpp
  dictionary/trie.cpp)
lexigrid_internal(lexigrid_words)

add_library(lexigrid STATIC
  $<TARGET_OBJECTS:lexigrid_words>
  dictionary/blocked.cpp
  grid/builder.cpp
  grid/flat.cpp
  grid/grid.cpp
  grid/header.cpp
  grid/json.cpp
  grid/layout.cpp
  grid/reader.cpp
  grid/row.cpp
  grid/rows.cpp
  grid/tile.cpp
  support/coded_grid.cpp
  support/plane.cpp
  support/translate.cpp
  boggle/boards/best.cpp
  boggle/boards/dice.cpp
  boggle/boards/leaders.cpp
  boggle/boards/order.cpp
  boggle/boards/planting.cpp
  boggle/boards/roll.cpp
  boggle/boards/roller.cpp
  boggle/boards/tile_bag.cpp
  boggle/depth_first.cpp
  boggle/engine.cpp
  boggle/finds.cpp
  boggle/hunt.cpp
  boggle/large_search.cpp
  boggle/portable_kernel.cpp
  boggle/queue_kernel.cpp
  boggle/rules.cpp
  boggle/scorer.cpp
  boggle/small_board.cpp
  boggle/small_search.cpp
  boggle/solver.cpp
  boggle/vector_kernel.cpp
  boggle/word_by_word.cpp
  boggle/word_sorter.cpp
  wordsearch/audit.cpp
  wordsearch/directions.cpp
  wordsearch/line_search.cpp
  wordsearch/prefixes.cpp
  wordsearch/sieve.cpp
  wordsearch/solver.cpp
  wordsearch/table_kernel.cpp
  wordsearch/walk_kernel.cpp
  wordsearch/maker/anneal.cpp
  wordsearch/maker/board.cpp
  wordsearch/maker/fill.cpp
  wordsearch/maker/make.cpp
  wordsearch/maker/recipe.cpp
  wordsearch/maker/shape.cpp
  wordsearch/maker/sizing.cpp
  wordsearch/maker/spread.cpp
  report/boggle_report.cpp
  report/line_report.cpp
  report/page/grid_art.cpp
  report/page/layout.cpp
  report/page/svg.cpp
  report/page/type.cpp
  report/page/word_columns.cpp
  report/puzzle_report.cpp
  report/terminal.cpp
  report/writer.cpp)
add_library(lexigrid::lexigrid ALIAS lexigrid)
lexigrid_internal(lexigrid)
target_compile_features(lexigrid PUBLIC cxx_std_20)
target_include_directories(lexigrid PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(lexigrid PRIVATE Iconv::Iconv $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Only Highway's headers are used. AVX-512 is left out, as no kernel is wider than 256 bits or tested on it.
target_include_directories(lexigrid SYSTEM PRIVATE "${LEXIGRID_HIGHWAY_INCLUDE_DIR}")
target_compile_definitions(lexigrid PRIVATE HWY_IS_DEBUG_BUILD=0 "HWY_DISABLED_TARGETS=((HWY_AVX2-1)|HWY_SSSE3)")

include(English)
