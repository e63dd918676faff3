find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)

add_library(lexigrid_commands STATIC
  best.cpp
  board_lines.cpp
  boggle.cpp
  check.cpp
  command.cpp
  console.cpp
  input.cpp
  line_batches.cpp
  make.cpp
  output.cpp
  roll.cpp
  score.cpp
  search.cpp
  settings.cpp
  workers.cpp)
target_include_directories(lexigrid_commands PUBLIC .)
target_compile_definitions(lexigrid_commands PUBLIC LEXIGRID_VERSION="${PROJECT_VERSION}")
target_link_libraries(lexigrid_commands PUBLIC lexigrid::lexigrid fmt::fmt PRIVATE CLI11::CLI11 TBB::tbb)

add_executable(lexigrid_program main.cpp)
set_target_properties(lexigrid_program PROPERTIES OUTPUT_NAME lexigrid RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(lexigrid_program PRIVATE lexigrid_commands)
add_subdirectory(pdf)

if(LEXIGRID_INSTALL)
  add_executable(lexigrid_describe_commands "${PROJECT_SOURCE_DIR}/tools/describe_commands.cpp")
  target_link_libraries(lexigrid_describe_commands PRIVATE lexigrid_commands)
  set(here "${CMAKE_CURRENT_BINARY_DIR}")
  add_custom_command(OUTPUT lexigrid.1 lexigrid.bash lexigrid.zsh lexigrid.fish
                     COMMAND lexigrid_describe_commands "${here}"
                     DEPENDS lexigrid_describe_commands
                     COMMENT "Writing the manual page and the shell completions" VERBATIM)
  add_custom_target(lexigrid_manual ALL DEPENDS lexigrid.1)

  install(TARGETS lexigrid_program)
  install(FILES "${here}/lexigrid.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${here}/lexigrid.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME lexigrid)
  install(FILES "${here}/lexigrid.zsh" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions" RENAME _lexigrid)
  install(FILES "${here}/lexigrid.fish" DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
endif()
