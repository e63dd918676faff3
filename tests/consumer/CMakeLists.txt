# Another project that uses lexigrid. Its main.cpp is the first example in docs/library.md.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")

if(LEXIGRID_URL)
  include(FetchContent)
  FetchContent_Declare(lexigrid GIT_REPOSITORY "${LEXIGRID_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(lexigrid)
else()
  find_package(lexigrid 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE lexigrid::lexigrid lexigrid::threads)

# The same code in a shared library, with a program that is nothing else.
add_library(plugin SHARED main.cpp)
target_link_libraries(plugin PRIVATE lexigrid::lexigrid lexigrid::threads)
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_executable(through_plugin "${PROJECT_BINARY_DIR}/nothing.cpp")
target_link_libraries(through_plugin PRIVATE plugin)
