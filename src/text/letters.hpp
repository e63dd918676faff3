// What a letter is, and when two spellings are the same letter.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/text.hpp"

namespace lexigrid::detail {

/// True for the common characters that never join a neighbour and that normalization leaves alone.
constexpr bool stands_alone(char32_t c) {
  return c < 0x300 || (c >= 0x388 && c < 0x483) || (c >= 0x5D0 && c <= 0x5EA) || (c >= 0x4E00 && c <= 0x9FFF);
}

/// Takes what a reader sees as one character off the front of `text`, which is not empty.
std::string_view take_cluster(std::string_view& text);

/// True for a letter or digit of any script, with its marks.
bool is_letter(std::string_view cluster);

int count_clusters(std::string_view text);
bool has_capital(std::string_view text);
bool has_small_letter(std::string_view text);

/// The columns that `text` takes on a terminal.
int display_width(std::string_view text);

/// Brings text to the one form in which letters are compared. It keeps a scratch buffer, so each thread needs its own.
class LetterFolder {
 public:
  explicit LetterFolder(const Folding& folding = {});

  /// Appends the folded letters of `text`. False if it held anything else, which is left out.
  bool append_folded(std::string_view text, std::string& folded);

  [[nodiscard]] std::string folded(std::string_view text);

  /// The folded letters of `text`, one a string.
  [[nodiscard]] std::vector<std::string> letters(std::string_view text);

  /// True in Turkish and Azeri, where I pairs with ı and İ with i.
  [[nodiscard]] bool dotted_i() const { return dotted_i_; }

 private:
  void append_letter(std::string_view cluster, std::string& folded);
  void decompose(char32_t c);

  bool fold_accents_ = false;
  bool dotted_i_ = false;
  bool fold_final_forms_ = false;
  std::vector<std::int32_t> scratch_;
};

/// `text` in small letters, or with its first letter a capital. A letter that would then fold differently stays as is.
std::string small_letters(std::string_view text, bool dotted_i);
std::string capitalized(std::string_view text, bool dotted_i);

}  // namespace lexigrid::detail
