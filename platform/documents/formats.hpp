// A reader for each format. Each gives the text that `commands::Unpacker` describes, or throws a `Refusal`.
#pragma once

#include <utility>

#include "commands/unpacker.hpp"

namespace lexigrid::platform::documents {

class Archive;
using Parts = std::vector<commands::Unpacker::Part>;

inline Parts only_part(std::string text) {
  Parts parts(1);
  parts[0].text = std::move(text);
  return parts;
}

std::string read_gzip(std::string_view bytes);
std::string read_markdown(std::string_view text, bool is_prose = false);
std::string read_yaml(std::string_view text);
Parts read_office(std::string_view bytes);

/// Nothing, for lack of memory.
std::string write_zip(const Parts& files);

/// `path` is that of the package's main part.
Parts read_xlsx(Archive& archive, const std::string& path);
std::string read_docx(Archive& archive, const std::string& path);
Parts read_open_document(Archive& archive);

}  // namespace lexigrid::platform::documents
