# The same targets as Dependencies.cmake, for WebAssembly: the header-only libraries come from the host, and the C
# libraries are compiled from their source.
set(LEXIGRID_HOST_INCLUDE_DIR /usr/include CACHE PATH "The folder that holds fmt/, hwy/ and nlohmann/")
set(LEXIGRID_SOURCES_DIR "" CACHE PATH "The folder that holds utf8proc/, and for the package zlib/, expat/, libyaml/ and cmark-gfm/")

# The host's C library is in that folder too and must stay out of sight, so each library is linked into a new one.
set(host_headers "${PROJECT_BINARY_DIR}/host-headers")
file(MAKE_DIRECTORY "${host_headers}")
foreach(library fmt hwy nlohmann)
  file(CREATE_LINK "${LEXIGRID_HOST_INCLUDE_DIR}/${library}" "${host_headers}/${library}" SYMBOLIC)
endforeach()
set(LEXIGRID_HIGHWAY_INCLUDE_DIR "${host_headers}")

foreach(target fmt::fmt nlohmann_json::nlohmann_json Iconv::Iconv)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE "${host_headers}")
endforeach()

add_library(utf8proc STATIC "${LEXIGRID_SOURCES_DIR}/utf8proc/utf8proc.c")
add_library(utf8proc::utf8proc ALIAS utf8proc)
target_include_directories(utf8proc SYSTEM PUBLIC "${LEXIGRID_SOURCES_DIR}/utf8proc")
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
target_compile_options(utf8proc PRIVATE -w)
