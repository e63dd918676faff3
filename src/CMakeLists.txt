if(EMSCRIPTEN)
  include("${PROJECT_SOURCE_DIR}/tools/cmake/EmscriptenDependencies.cmake")
else()
  include("${PROJECT_SOURCE_DIR}/tools/cmake/Dependencies.cmake")
endif()

function(lexigrid_internal target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${target} PRIVATE utf8proc::utf8proc fmt::fmt)
endfunction()

# What the dictionary compiler shares with the library.
add_library(lexigrid_words OBJECT)
lexigrid_internal(lexigrid_words)
lexigrid_sources(lexigrid_words text
  casing.cpp decode.cpp encoding.cpp letters.cpp line_batches.cpp lines.cpp messages.cpp scripts.cpp
  simple.cpp strings.cpp suggest.cpp tidy.cpp ../language/folding.cpp)
lexigrid_sources(lexigrid_words table RARELY_HOT
  phrases.cpp table.cpp ../lists/dictionary_line.cpp ../language/language.cpp)
lexigrid_sources(lexigrid_words dictionary HOT
  alphabet.cpp builder.cpp dictionary.cpp lexicon.cpp minimizer.cpp packed.cpp state_layout.cpp string_table.cpp trie.cpp
  word_set.cpp ../lists/dictionary_file.cpp)

add_library(lexigrid STATIC $<TARGET_OBJECTS:lexigrid_words>)
lexigrid_sources(lexigrid table RARELY_HOT
  breaks.cpp cut.cpp json.cpp json_table.cpp literal.cpp names.cpp outline.cpp separator.cpp stanzas.cpp text_table.cpp)
lexigrid_sources(lexigrid lists RARELY_HOT
  affixes.cpp asides.cpp check.cpp dictionary_table.cpp entries.cpp header.cpp heading.cpp hunspell.cpp
  likeness.cpp profile.cpp question.cpp
  roles.cpp sheet.cpp theme_columns.cpp theme_layout.cpp themes.cpp topics.cpp word_list.cpp)
lexigrid_sources(lexigrid grid
  adjacency.cpp bank_beside.cpp builder.cpp extent.cpp flat.cpp last_lines.cpp gaps.cpp grid.cpp header.cpp json.cpp json_survey.cpp
  labels.cpp layout.cpp list_above.cpp lost_spaces.cpp plain_board.cpp reader.cpp row.cpp rows.cpp shape.cpp
  stagger.cpp tile.cpp title.cpp)
lexigrid_sources(lexigrid support
  coded_grid.cpp missing.cpp plane.cpp seed.cpp version.cpp
  ../dictionary/english_words.cpp ../dictionary/language_list.cpp ../dictionary/readers.cpp ../dictionary/without.cpp)
lexigrid_sources(lexigrid boggle HOT
  all_paths.cpp best_paths.cpp depth_first.cpp engine.cpp finds.cpp first_letter_search.cpp hints.cpp
  kept_paths.cpp large_search.cpp play.cpp scorer.cpp
  small_board.cpp solver.cpp word_by_word.cpp word_sorter.cpp)
lexigrid_sources(lexigrid boggle/games RARELY_HOT
  record_reader.cpp rules.cpp tables.cpp)
lexigrid_sources(lexigrid boggle/boards
  best.cpp dice.cpp frame.cpp leaders.cpp planting.cpp requirements.cpp roll.cpp roller.cpp tile_bag.cpp
  ../stream/board_line.cpp ../stream/score_stream.cpp)
lexigrid_sources(lexigrid boggle/proof
  board_class.cpp tree_builder.cpp class_search.cpp descent.cpp forest.cpp letter_sets.cpp limits.cpp cell_order.cpp paths.cpp
  prover.cpp terms.cpp priced_words.cpp)
lexigrid_sources(lexigrid wordsearch
  audit.cpp directions.cpp line_search.cpp match.cpp prefix_table.cpp solver.cpp walk_kernel.cpp)
lexigrid_sources(lexigrid wordsearch/maker HOT
  anneal.cpp board.cpp draft.cpp fill.cpp filler.cpp leftovers.cpp listing.cpp make.cpp numbering.cpp recipe.cpp sizing.cpp spread.cpp)
lexigrid_sources(lexigrid bent RARELY_HOT
  audit.cpp snake/make.cpp snake/pit.cpp strands/fit.cpp strands/make.cpp ../kinds/copies.cpp ../kinds/kinds.cpp)
lexigrid_sources(lexigrid bent/strands
  cover_search.cpp odds.cpp pieces.cpp prices.cpp sightings.cpp solve.cpp tray.cpp weave.cpp)
lexigrid_sources(lexigrid picture HOT
  blobs.cpp network.cpp patch.cpp pyramid.cpp flat_page.cpp strip.cpp)
lexigrid_sources(lexigrid picture
  cells.cpp evidence.cpp growth.cpp lattice.cpp margins.cpp outline.cpp prose.cpp read.cpp repertoire.cpp rings.cpp silhouette.cpp
  transcript.cpp twins.cpp game_tiles.cpp grid_lines.cpp printed_list.cpp spelling.cpp text_lines.cpp)
lexigrid_sources(lexigrid report
  board_report.cpp boggle_report.cpp entries.cpp grid_report.cpp hints_report.cpp line_report.cpp list_report.cpp puzzle_report.cpp
  strands_report.cpp terminal.cpp totals.cpp
  trace_report.cpp writer.cpp)
lexigrid_sources(lexigrid report/page RARELY_HOT
  board_art.cpp board_sheets.cpp captions.cpp columns.cpp front_matter.cpp grid_art.cpp layout.cpp paper.cpp puzzle_pages.cpp
  cover.cpp printer.cpp prose.cpp sample.cpp sheets.cpp small_keys.cpp svg.cpp type.cpp word_list.cpp
  ../docx/document.cpp ../docx/markup.cpp ../../book/make_book.cpp ../../book/themes.cpp ../../dictionary/blocked.cpp ../../language/alphabetical.cpp)

# A kernel is compiled alone, so that nothing else sways how it is inlined, and Highway can include it again.
target_sources(lexigrid PRIVATE
  boggle/portable_kernel.cpp boggle/queue_kernel.cpp boggle/small_search.cpp boggle/vector_kernel.cpp
  boggle/proof/row_kernel.cpp support/translate.cpp wordsearch/prefixes.cpp wordsearch/sieve.cpp wordsearch/table_kernel.cpp)

target_sources(lexigrid PRIVATE text/format.cpp)
if(LEXIGRID_PORTABLE OR EMSCRIPTEN)
  set_source_files_properties(text/format.cpp PROPERTIES COMPILE_DEFINITIONS FMT_HEADER_ONLY SKIP_PRECOMPILE_HEADERS ON
                                                         COMPILE_OPTIONS $<$<BOOL:${EMSCRIPTEN}>:-Os>)
endif()

add_library(lexigrid::lexigrid ALIAS lexigrid)
lexigrid_internal(lexigrid)
target_compile_features(lexigrid PUBLIC cxx_std_20)
target_compile_definitions(lexigrid PRIVATE LEXIGRID_VERSION="${PROJECT_VERSION}")
target_include_directories(lexigrid PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(lexigrid PRIVATE Iconv::Iconv)
target_link_libraries(lexigrid PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Only Highway's headers are used. AVX-512 is left out, as no kernel is wider than 256 bits or tested on it, and so is
# Arm's SVE, whose vectors have no operators and no fixed size.
target_include_directories(lexigrid SYSTEM PRIVATE "${LEXIGRID_HIGHWAY_INCLUDE_DIR}")
target_compile_definitions(lexigrid PRIVATE HWY_IS_DEBUG_BUILD=0
  "HWY_DISABLED_TARGETS=((HWY_AVX2-1)|HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

# Each network's weights, as a string literal.
foreach(network latin others lines)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS picture/weights/${network}.weights)
  file(READ picture/weights/${network}.weights weights HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" weights "${weights}")
  file(CONFIGURE OUTPUT generated/${network}.inc CONTENT "\"@weights@\"sv\n" @ONLY)
endforeach()
target_include_directories(lexigrid PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

include("${PROJECT_SOURCE_DIR}/tools/cmake/English.cmake")
add_subdirectory(commands)
