cmake_minimum_required(VERSION 3.22)
project(lexigrid VERSION 1.1.0 DESCRIPTION "Solves and makes Boggle boards and word searches" LANGUAGES CXX)

option(LEXIGRID_PROGRAM "Build the lexigrid program" ${PROJECT_IS_TOP_LEVEL})
option(LEXIGRID_C "Build liblexigrid.so, the C interface" ${LEXIGRID_PROGRAM})
option(LEXIGRID_MPI "Build lexigrid-mpi, which shares a proof among machines" OFF)
option(LEXIGRID_PYTHON "Build the Python module, as pyproject.toml does" OFF)
option(LEXIGRID_PORTABLE "Link in all but the C library, so that the binaries run on other machines" OFF)
option(LEXIGRID_INSTALL "Generate install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(LEXIGRID_TESTS "Build the tests" OFF)
option(LEXIGRID_BENCHMARKS "Build the benchmarks" OFF)
option(LEXIGRID_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(LEXIGRID_UNITY "Compile each folder as one unit, which is several times as quick" ON)
option(LEXIGRID_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT EMSCRIPTEN) # where it would only add to the download
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
include(GNUInstallDirs)

# Fused multiply-adds would make a seed's result depend on the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
                    $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage> # it takes the files of a unit for headers
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # GCC 12 misjudges std::string's operator+
                    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations> # libstdc++ 12's stable_sort trips it
                    $<$<BOOL:${LEXIGRID_WARNINGS_AS_ERRORS}>:-Werror>)

if(EMSCRIPTEN)
  enable_language(C) # for the libraries that it compiles from their source
  add_compile_options(-fwasm-exceptions -msimd128)
  add_link_options(-fwasm-exceptions -msimd128)
endif()

if(LEXIGRID_PORTABLE)
  add_link_options(-static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL LINKER:--as-needed)
  find_library(utf8proc_LIBRARY libutf8proc.a REQUIRED)
endif()

# Our own modules are included by path: by name, a parent project's of the same name would be found first.
include(tools/cmake/Sources.cmake)

if(LEXIGRID_INSTALL AND PROJECT_IS_TOP_LEVEL)
  # scripts/run builds only the program, so installing builds the rest; under sudo, as the user whose folder it is.
  install(CODE "
    if(DEFINED ENV{SUDO_USER})
      set(as_user sudo -u \$ENV{SUDO_USER})
    endif()
    execute_process(COMMAND \${as_user} \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" COMMAND_ERROR_IS_FATAL ANY)")
endif()

add_subdirectory(src)
if(NOT EMSCRIPTEN)
  add_subdirectory(platform/threads threads)
elseif(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(frontends/web/binding web/binding)
endif()
if(LEXIGRID_PROGRAM OR LEXIGRID_C OR LEXIGRID_PYTHON)
  add_subdirectory(platform)
endif()
if(LEXIGRID_PROGRAM)
  add_subdirectory(frontends/cli cli)
endif()
if(LEXIGRID_C)
  add_subdirectory(frontends/c c)
endif()
if(LEXIGRID_PYTHON)
  add_subdirectory(frontends/python python)
endif()
if(LEXIGRID_INSTALL)
  include(tools/cmake/Packaging.cmake)
endif()
if(LEXIGRID_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LEXIGRID_BENCHMARKS)
  add_subdirectory(tests/bench bench)
endif()
if(LEXIGRID_FUZZERS)
  add_subdirectory(tests/fuzz fuzz)
endif()
