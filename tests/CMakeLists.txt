find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
include(GoogleTest)

function(add_tests name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE . "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${name} PRIVATE lexigrid::lexigrid fmt::fmt nlohmann_json::nlohmann_json GTest::gmock_main Threads::Threads)
  # The tests' own code need not be fast, and this halves their build.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=300" TIMEOUT 900)
endfunction()

add_tests(thread_tests threads_test.cpp)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
  return()
endif()

add_tests(library_tests
  audit_test.cpp
  boggle_kernels_test.cpp
  boggle_test.cpp
  dictionary_test.cpp
  grid_test.cpp
  page_test.cpp
  property_test.cpp
  puzzle_test.cpp
  report_test.cpp
  roll_test.cpp
  translate_test.cpp
  wordsearch_test.cpp)
target_link_libraries(library_tests PRIVATE rapidcheck)

# The sanitizers bring an operator new of their own.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_tests(allocation_tests allocation_test.cpp)
endif()

if(LEXIGRID_PROGRAM)
  add_tests(program_tests
    docs_test.cpp
    make_program_test.cpp
    program_test.cpp)
  add_dependencies(program_tests lexigrid_program)
  target_compile_definitions(program_tests PRIVATE LEXIGRID_PROGRAM_FOLDER="${PROJECT_BINARY_DIR}"
                                                   LEXIGRID_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    target_compile_definitions(program_tests PRIVATE LEXIGRID_SANITIZED)
  endif()
endif()

if(LEXIGRID_PROGRAM AND LEXIGRID_INSTALL)
  foreach(way deb find_package fetch_content)
    add_test(NAME Package.${way} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/consumer/check" ${way} "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  endforeach()
  set_tests_properties(Package.deb Package.find_package PROPERTIES RESOURCE_LOCK install_manifest)
endif()
