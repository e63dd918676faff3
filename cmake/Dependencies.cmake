# What the library itself needs.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Iconv REQUIRED)
find_package(utf8proc MODULE REQUIRED)
find_path(LEXIGRID_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
