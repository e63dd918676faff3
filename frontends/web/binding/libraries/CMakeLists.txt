# The C libraries that open documents, from their source. Only cmark-gfm's own build is used, as it writes headers.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "-w;-Os")
set(from "${LEXIGRID_SOURCES_DIR}")

set(CMARK_TESTS OFF CACHE BOOL "")
set(CMARK_SHARED OFF CACHE BOOL "")
add_subdirectory("${from}/cmark-gfm" cmark-gfm EXCLUDE_FROM_ALL)

foreach(name adler32 crc32 deflate inffast inflate inftrees trees zutil contrib/minizip/ioapi contrib/minizip/unzip contrib/minizip/zip)
  list(APPEND files "${from}/zlib/${name}.c")
endforeach()
foreach(name xmlparse xmlrole xmltok)
  list(APPEND files "${from}/expat/expat/lib/${name}.c")
endforeach()
foreach(name api parser reader scanner)
  list(APPEND files "${from}/libyaml/src/${name}.c")
endforeach()

add_library(lexigrid_document_libraries STATIC ${files})
file(CONFIGURE OUTPUT expat_config.h CONTENT "")
target_compile_definitions(lexigrid_document_libraries PRIVATE
  IOAPI_NO_64 NOCRYPT NOUNCRYPT
  BYTEORDER=1234 XML_CONTEXT_BYTES=1024 XML_DTD XML_GE=1 XML_NS XML_POOR_ENTROPY
  YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="")
target_include_directories(lexigrid_document_libraries SYSTEM PUBLIC
  "${CMAKE_CURRENT_BINARY_DIR}" "${from}/zlib" "${from}/zlib/contrib" "${from}/expat/expat/lib" "${from}/libyaml/include"
  "${from}/cmark-gfm/src" "${from}/cmark-gfm/extensions"
  "${CMAKE_CURRENT_BINARY_DIR}/cmark-gfm/src" "${CMAKE_CURRENT_BINARY_DIR}/cmark-gfm/extensions")
target_link_libraries(lexigrid_document_libraries PUBLIC libcmark-gfm-extensions_static libcmark-gfm_static)
