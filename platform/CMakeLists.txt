# What the program, the C interface and Python all take from the operating system.
include("${PROJECT_SOURCE_DIR}/tools/cmake/Findutf8proc.cmake")
find_path(LEXIGRID_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(lexigrid_platform STATIC EXCLUDE_FROM_ALL cache.cpp) # its hash needs full optimization
lexigrid_sources(lexigrid_platform . RARELY_HOT
  input_file.cpp installed_lists.cpp journal.cpp memory.cpp modules.cpp output.cpp pdf_pages.cpp sheets.cpp shell.cpp)
target_include_directories(lexigrid_platform PUBLIC .)
target_include_directories(lexigrid_platform SYSTEM PRIVATE "${LEXIGRID_XXHASH_INCLUDE_DIR}")
target_link_libraries(lexigrid_platform PUBLIC lexigrid_commands lexigrid::threads PRIVATE utf8proc::utf8proc ${CMAKE_DL_LIBS})
target_link_options(lexigrid_platform INTERFACE LINKER:--build-id) # which names the files of the cache

# Modules are found by a path from the program, so that an installed tree can be moved.
file(RELATIVE_PATH from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/lexigrid")
target_compile_definitions(lexigrid_platform PRIVATE LEXIGRID_MODULE_FOLDER="${from_program}")

find_package(PkgConfig REQUIRED)

# lexigrid_module(NAME SOURCES FILE... [PACKAGES PKG_CONFIG_NAME...] [TARGET TARGET]) makes lexigrid-NAME.so.
function(lexigrid_module name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" TARGET "SOURCES;PACKAGES")
  set(target lexigrid_${name})
  if(given_TARGET)
    set(target ${given_TARGET})
  endif()
  add_library(${target} MODULE)
  lexigrid_sources(${target} ${name} ${given_SOURCES})
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME lexigrid-${name} CXX_VISIBILITY_PRESET hidden
                                               LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_include_directories(${target} PRIVATE . "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  if(given_PACKAGES)
    pkg_check_modules(for_${name} REQUIRED IMPORTED_TARGET ${given_PACKAGES})
    target_link_libraries(${target} PRIVATE PkgConfig::for_${name})
  endif()
  target_compile_definitions(${target} PRIVATE LEXIGRID_VERSION="${PROJECT_VERSION}")
  add_dependencies(lexigrid_platform ${target})
  if(LEXIGRID_INSTALL)
    install(TARGETS ${target} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/lexigrid")
  endif()
endfunction()

lexigrid_module(pictures SOURCES codec.cpp jpeg.cpp orientation.cpp PACKAGES libjpeg>=2.1 spng>=0.7 libwebp libexif)
if(LEXIGRID_PROGRAM)
  lexigrid_module(pdf SOURCES cairo_printer.cpp PACKAGES pangocairo>=1.44 cairo-pdf>=1.16)
endif()

add_subdirectory(documents)
lexigrid_module(documents SOURCES entry.cpp TARGET lexigrid_documents_module)
target_link_libraries(lexigrid_documents_module PRIVATE lexigrid_documents)
