# The readers of containers, and the writer of zips. They take bytes and return text, so WebAssembly can link them too.
add_library(lexigrid_documents STATIC EXCLUDE_FROM_ALL)
lexigrid_sources(lexigrid_documents . archive.cpp arena.cpp docx.cpp gzip.cpp markdown.cpp new_unpacker.cpp numbers.cpp
                 office.cpp open_document.cpp refusal.cpp relationships.cpp writer.cpp xlsx.cpp xml.cpp yaml.cpp zip.cpp)
set_target_properties(lexigrid_documents PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_include_directories(lexigrid_documents PUBLIC .. "${PROJECT_SOURCE_DIR}/src")

if(EMSCRIPTEN)
  target_link_libraries(lexigrid_documents PRIVATE lexigrid_document_libraries)
  return()
endif()
foreach(library cmark-gfm-extensions cmark-gfm expat minizip yaml z)
  if(LEXIGRID_PORTABLE)
    set(library lib${library}.a)
  endif()
  find_library(LEXIGRID_${library}_LIBRARY ${library} REQUIRED)
  target_link_libraries(lexigrid_documents PRIVATE "${LEXIGRID_${library}_LIBRARY}")
endforeach()
