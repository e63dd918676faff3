#pragma once

#include "text/strings.hpp"

namespace lexigrid::detail {

/// Safe between tags, or in an attribute in double quotes.
inline std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += c;
    }
  }
  return safe;
}

}  // namespace lexigrid::detail
