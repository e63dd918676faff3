#pragma once

#include <string_view>

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

/// True if the first letter of `text`, digits aside, is of a script such as Hebrew or Arabic.
inline bool reads_leftward(std::string_view text) {
  while (!text.empty()) {
    std::string_view cluster = take_cluster(text);
    if (!is_letter(cluster) || is_digit(cluster[0])) continue;
    const char32_t c = take_code_point(cluster);
    return (c >= 0x590 && c < 0x900) || (c >= 0xFB1D && c < 0xFF00) || (c >= 0x10800 && c < 0x11000) ||
           (c >= 0x1E800 && c < 0x1F000);
  }
  return false;
}

}  // namespace lexigrid::detail
