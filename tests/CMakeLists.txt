find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# Sanitizers make a random case six times as slow, so they get only the first third.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  set(random_cases 100)
  add_compile_definitions(LEXIGRID_SANITIZED)
else()
  set(random_cases 300)
endif()

function(add_tests name)
  add_executable(${name})
  lexigrid_sources(${name} . NEVER_HOT ${ARGN})
  target_include_directories(${name} PRIVATE . "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PRIVATE lexigrid::lexigrid fmt::fmt nlohmann_json::nlohmann_json GTest::gmock_main)
  if(LEXIGRID_FUZZERS) # the costliest checks are for the library's code alone
    target_compile_options(${name} PRIVATE -fno-sanitize=fuzzer-no-link,undefined -fsanitize-address-use-after-return=never)
  endif()
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=${random_cases}" TIMEOUT 900)
endfunction()

add_tests(thread_tests threads_test.cpp)
target_link_libraries(thread_tests PRIVATE lexigrid::threads)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
  return()
endif()

add_tests(library_tests
  audit_test.cpp boggle_kernels_test.cpp boggle_test.cpp play_test.cpp puzzle_test.cpp report_test.cpp roll_test.cpp
  score_test.cpp stopping_test.cpp translate_test.cpp wordsearch_test.cpp)
add_tests(reader_tests dictionary_test.cpp grid_test.cpp language_test.cpp letters_test.cpp message_test.cpp
  list_forms_test.cpp picture_test.cpp word_list_test.cpp)
add_tests(page_tests book_test.cpp class_test.cpp page_geometry_test.cpp page_test.cpp printing_test.cpp)
add_tests(variant_tests variant_test.cpp)
add_tests(bent_tests bent_test.cpp)
add_tests(proof_tests proof_test.cpp)
add_tests(property_tests property_test.cpp)
target_link_libraries(property_tests PRIVATE rapidcheck)
add_tests(command_tests commands_test.cpp)
target_link_libraries(command_tests PRIVATE lexigrid_json_calls)

# A program as it was written for release 1.0, which must go on compiling and saying the same.
add_executable(released_program released/program.cpp)
target_link_libraries(released_program PRIVATE lexigrid::lexigrid)
target_compile_options(released_program PRIVATE -O0)
add_test(NAME Released.program COMMAND sh -c "\"$@\" | diff - \"$0\"" "${CMAKE_CURRENT_SOURCE_DIR}/released/program.txt"
                                       ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:released_program>)

if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_test(NAME Structure COMMAND /usr/bin/python3 -B -m pytest --quiet test_structure.py
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endif()

if(LEXIGRID_C)
  enable_language(C)
  find_package(Threads REQUIRED)
  add_executable(c_test c_test.c)
  target_link_libraries(c_test PRIVATE lexigrid::c Threads::Threads)
  set_target_properties(c_test PROPERTIES C_STANDARD 11 LINKER_LANGUAGE CXX) # for the sanitizers' C++ parts
  add_test(NAME C.calls COMMAND c_test WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endif()

# The sanitizers bring an operator new of their own.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_tests(allocation_tests allocation_test.cpp)
endif()

if(LEXIGRID_PROGRAM)
  add_tests(program_tests
    bent_program_test.cpp docs_test.cpp front_ends_test.cpp games_program_test.cpp language_program_test.cpp make_program_test.cpp output_program_test.cpp
    program_test.cpp proof_program_test.cpp released_test.cpp stopping_program_test.cpp terminal_program_test.cpp)
  target_link_libraries(program_tests PRIVATE lexigrid_json_calls lexigrid_platform)
  add_dependencies(program_tests lexigrid_program)
  target_compile_definitions(program_tests PRIVATE LEXIGRID_PROGRAM_FOLDER="${PROJECT_BINARY_DIR}"
                                                   LEXIGRID_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
  if(LEXIGRID_MPI)
    add_dependencies(program_tests lexigrid_mpi)
    target_compile_definitions(program_tests PRIVATE LEXIGRID_MPIEXEC="${MPIEXEC_EXECUTABLE}")
  endif()
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    # A reading takes about eight times as long there.
    set(only_files -k "not prose")
    set(only_commands -k "reads_back or listed_word or rings or pixel or thread or blank")
  else()
    set(slow_when_sanitized accuracy)
    set(memory_cap --memory-cap=400)
  endif()

  # Debian's Python, as it has Debian's Pillow and writers of office files.
  foreach(part commands files ${slow_when_sanitized})
    add_test(NAME Pictures.${part} COMMAND /usr/bin/python3 -B -m pytest --quiet test_${part}.py ${only_${part}}
                                           --program=$<TARGET_FILE:lexigrid_program>
             WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/pictures")
  endforeach()
  add_test(NAME Documents COMMAND /usr/bin/python3 -B -m pytest --quiet test_documents.py ${memory_cap}
                                  --program=$<TARGET_FILE:lexigrid_program>
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  add_test(NAME Sheets COMMAND /usr/bin/python3 -B -m pytest --quiet test_sheets.py --program=$<TARGET_FILE:lexigrid_program>
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(Sheets PROPERTIES ENVIRONMENT "LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt")
  set_tests_properties(Pictures.commands PROPERTIES COST 100) # it is long, so it starts first
endif()

if(LEXIGRID_PROGRAM AND LEXIGRID_INSTALL)
  add_dependencies(program_tests lexigrid_manual)
  target_compile_definitions(program_tests PRIVATE LEXIGRID_HAS_MANUAL)
  foreach(way deb find_package fetch_content pkg_config)
    add_test(NAME Package.${way} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/consumer/check" ${way} "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  endforeach()
  set_tests_properties(Package.deb Package.find_package Package.pkg_config PROPERTIES RESOURCE_LOCK install_manifest)
endif()
