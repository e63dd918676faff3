#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace lexigrid::detail {

/// The unit that the trie branches on. A letter is one code, or a few if the alphabet is large.
using Code = std::uint8_t;

/// A run of codes. It is a string so that short runs need no allocation.
using Codes = std::string;

constexpr Code kCodeCount = 30;
constexpr Code kWall = 30;  ///< No word has this code: it stands for holes, edges and letters that no word uses.

constexpr Code code_at(std::string_view codes, std::size_t index) { return static_cast<Code>(codes[index]); }

/// Gives each folded letter of a dictionary its codes. Up to 30 letters get one code each. Past that, the first 29 do,
/// and each of the rest is the escape code followed by its number in base 30.
class Alphabet {
 public:
  /// `letters` are distinct, with the commonest first if there are more than 30.
  explicit Alphabet(std::vector<std::string> letters = {});

  /// Appends the codes of folded text. False if one of its letters is not in the alphabet.
  bool append_codes(std::string_view folded, Codes& codes) const;

  /// Turns text in these letters into codes, if each letter is one byte and one code; otherwise false.
  bool encode_in_place(std::string& folded) const;

  /// How many codes the letter that begins with `first` has.
  [[nodiscard]] int letter_width(Code first) const { return first == kEscape ? 1 + digits_ : 1; }

  [[nodiscard]] const std::vector<std::string>& letters() const { return letters_; }

 private:
  static constexpr Code kEscape = kCodeCount - 1;

  std::vector<std::string> letters_;
  int digits_ = 0;
  std::array<Code, 128> ascii_{};  // the code of an ASCII letter that has just one; otherwise kWall
  StringMap<Codes> codes_;
};

}  // namespace lexigrid::detail
