// What a letter is.
#pragma once

#include <string_view>

namespace lexigrid::detail {

/// True for the common characters that never join a neighbour and that normalization leaves alone.
constexpr bool stands_alone(char32_t c) {
  return c < 0x300 || (c >= 0x388 && c < 0x483) || (c >= 0x5D0 && c <= 0x5EA) || (c >= 0x4E00 && c <= 0x9FFF);
}

/// Takes what a reader sees as one character off the front of `text`, which is not empty.
std::string_view take_cluster(std::string_view& text);

/// True for a letter or digit of any script, with its marks.
bool is_letter(std::string_view cluster);
bool has_letter(std::string_view text);
bool is_mark(char32_t c);

int count_clusters(std::string_view text);

/// The columns that `text` takes on a terminal.
int display_width(std::string_view text);

/// True if the first character of `text` that has a direction of its own is of a script such as Hebrew or Arabic.
bool reads_leftward(std::string_view text);

/// Catalan's L·L, whose dot is part of the spelling and no punctuation.
inline bool opens_with_double_l(std::string_view text) {
  return text.starts_with("l·l") || text.starts_with("L·L") || text.starts_with("L·l");
}

}  // namespace lexigrid::detail
