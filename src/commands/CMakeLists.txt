# The command layer is for the front ends in this project, so it is not installed.
add_library(lexigrid_commands STATIC EXCLUDE_FROM_ALL)
lexigrid_sources(lexigrid_commands . RARELY_HOT
  command.cpp input.cpp input_unpacking.cpp option.cpp q_hints.cpp session.cpp
  settings/directions.cpp settings/drawing.cpp settings/seed.cpp settings/shape.cpp
  settings/boards.cpp settings/game.cpp settings/language.cpp settings/output.cpp settings/pages.cpp
  settings/puzzle_pages.cpp settings/reading.cpp settings/text.cpp settings/themes.cpp settings/words.cpp
  best.cpp boggle.cpp check.cpp languages.cpp make.cpp prove.cpp read.cpp roll.cpp score.cpp search.cpp strands.cpp trace.cpp
  proof/crew.cpp proof/estimate.cpp proof/ledger.cpp proof/record.cpp proof/state_file.cpp)
target_include_directories(lexigrid_commands PUBLIC ..)
target_link_libraries(lexigrid_commands PUBLIC lexigrid::lexigrid)

add_library(lexigrid_json_calls STATIC EXCLUDE_FROM_ALL)
lexigrid_sources(lexigrid_json_calls . RARELY_HOT json_call.cpp json_host.cpp)
target_link_libraries(lexigrid_json_calls PUBLIC lexigrid_commands PRIVATE nlohmann_json::nlohmann_json)
