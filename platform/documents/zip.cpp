// Writing a zip in memory, through minizip.
#include <minizip/zip.h>

#include <new>

#include "formats.hpp"

namespace lexigrid::platform::documents {
namespace {

struct GrowingFile {
  std::string bytes;
  std::size_t position = 0;
};

zlib_filefunc64_def functions_for(GrowingFile& file) {
  zlib_filefunc64_def functions{};
  functions.opaque = &file;
  functions.zopen64_file = [](void* self, const void*, int) { return self; };
  functions.zwrite_file = [](void* self, void*, const void* from, uLong size) -> uLong {
    GrowingFile& own = *static_cast<GrowingFile*>(self);
    try {
      own.bytes.replace(own.position, size, static_cast<const char*>(from), size);
    } catch (const std::bad_alloc&) {
      return 0;
    }
    own.position += size;
    return size;
  };
  functions.ztell64_file = [](void* self, void*) -> ZPOS64_T { return static_cast<GrowingFile*>(self)->position; };
  functions.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) -> long {
    GrowingFile& own = *static_cast<GrowingFile*>(self);
    if (origin != ZLIB_FILEFUNC_SEEK_SET || offset > own.bytes.size()) return -1;
    own.position = static_cast<std::size_t>(offset);
    return 0;
  };
  functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
  return functions;
}

}  // namespace

std::string write_zip(const Parts& files) {
  GrowingFile file;
  zlib_filefunc64_def functions = functions_for(file);
  zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
  zip_fileinfo info{};
  info.tmz_date.tm_mday = 1;
  info.tmz_date.tm_year = 1980;  // a seed gives the same bytes
  bool is_whole = zip != nullptr;
  for (const auto& [name, text] : files) {
    is_whole = is_whole && text.size() < UINT32_MAX &&
               zipOpenNewFileInZip(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                   Z_DEFAULT_COMPRESSION) == ZIP_OK &&
               zipWriteInFileInZip(zip, text.data(), static_cast<unsigned>(text.size())) == ZIP_OK &&
               zipCloseFileInZip(zip) == ZIP_OK;
  }
  return zipClose(zip, nullptr) == ZIP_OK && is_whole ? std::move(file.bytes) : std::string();
}

}  // namespace lexigrid::platform::documents
