#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lexigrid::commands {

/// Turns a container into plain text. Failures come back as text, as an unpacker may live in a module of its own.
///
/// gzip gives its bytes, and YAML gives JSON. The rest give lines: `# heading`, `- item` indented by two spaces a
/// level, a paragraph as it stands, and a row with a tab after every cell, quoted as in CSV. `---` lies below a header
/// row.
class Unpacker {
 public:
  /// `office` is any zip: the unpacker finds out whether it is xlsx, ods, docx or odt. `prose` is Markdown that
  /// is no list of words, so its bold type is no sign and its items keep their numbers.
  enum class Format : std::uint8_t { gzip, office, markdown, prose, yaml };

  struct Part {
    std::string name;
    std::string text;
  };

  struct Unpacked {
    std::vector<Part> parts;  ///< A workbook's visible sheets that are not empty, in order; else one, with no name.
    std::string error;        ///< A whole sentence, with the cause and the way out. Empty on success.
    bool past_limit = false;  ///< The error is the file's size, and not a fault in it.
  };

  virtual ~Unpacker() = default;

  /// Markdown and YAML must be valid UTF-8.
  virtual Unpacked unpack(std::string_view bytes, Format format) = 0;

  /// The other way: a zip of these files, or nothing for lack of memory.
  virtual std::string pack(const std::vector<Part>& files) = 0;
};

}  // namespace lexigrid::commands
