#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "dictionary/string_table.hpp"
#include "text/simple.hpp"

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

  /// The same for many words at once, all in this alphabet.
  [[nodiscard]] StringTable encode(StringTable words) const;

  /// How many codes the letter that begins with `first` has.
  [[nodiscard]] int letter_width(Code first) const { return first == kEscape ? 1 + digits_ : 1; }

  /// A bit for the code that begins letters of several codes, if there are any.
  [[nodiscard]] std::uint32_t escapes() const { return digits_ == 0 ? 0 : 1U << kEscape; }

  [[nodiscard]] const std::vector<std::string>& letters() const { return letters_; }

 private:
  static constexpr Code kEscape = kCodeCount - 1;

  bool append_letter(std::string_view letter, Codes& codes) const;
  bool append_simple(std::string_view folded, Codes& codes) const;

  std::vector<std::string> letters_;
  int digits_ = 0;
  std::array<Code, kSimpleCodePoints> simple_{};  // by code point: the letter's code, if it has just one; or kWall
  StringMap<Codes> codes_;
};

}  // namespace lexigrid::detail
