#include "new_unpacker.hpp"

#include <new>

#include "formats.hpp"
#include "refusal.hpp"

namespace lexigrid::platform {
namespace documents {
namespace {

Parts parts_of(std::string_view bytes, commands::Unpacker::Format format) {
  using Format = commands::Unpacker::Format;
  switch (format) {
    case Format::gzip: return only_part(read_gzip(bytes));
    case Format::markdown: return only_part(read_markdown(bytes));
    case Format::prose: return only_part(read_markdown(bytes, true));
    case Format::yaml: return only_part(read_yaml(bytes));
    case Format::office: break;
  }
  return read_office(bytes);
}

class LibraryUnpacker final : public commands::Unpacker {
 public:
  Unpacked unpack(std::string_view bytes, Format format) override {
    try {
      return {.parts = parts_of(bytes, format)};
    } catch (const Refusal& refusal) {
      return {.error = refusal.message, .past_limit = refusal.past_limit};
    } catch (const std::bad_alloc&) {
      return {.error = "there is not enough memory to unpack the file; copy what you need into a smaller one",
              .past_limit = true};
    }
  }

  std::string pack(const Parts& files) override { return write_zip(files); }
};

}  // namespace
}  // namespace documents

std::unique_ptr<commands::Unpacker> new_unpacker() { return std::make_unique<documents::LibraryUnpacker>(); }

}  // namespace lexigrid::platform
