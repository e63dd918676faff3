// What a line of print says. The network gives chances at a few places to a letter; a letter is sure at one or two
// places in a row, and between letters the label is "nothing".
#pragma once

#include <string>
#include <vector>

#include "picture/repertoire.hpp"
#include "picture/strip.hpp"

namespace lexigrid::detail {

struct Sign {
  std::string text;  ///< A capital or a digit; one of . , - / and '; a space; or # for a bullet, a box or a bracket.
  float chance = 0;
  std::size_t place = 0;

  [[nodiscard]] bool is_a_mark() const { return text.size() == 1 && text[0] < '0'; }
};

struct Spelling {
  /// By place, the chance of each label. Those of other scripts than the grid's have none.
  std::vector<std::vector<float>> chances;
  std::vector<Sign> signs;  ///< The likeliest reading.

  /// The network cannot tell a space from loose letters, as it sees only two or so. This goes by the line's usual gap.
  void settle_spaces(const PrintLine& line);

  /// From the line's left to the ink that is read from this place on.
  [[nodiscard]] float indent_of(std::size_t place, const PrintLine& line) const;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] float least_chance() const;
};

class LineReading {
 public:
  static constexpr std::size_t kNothing = 0;
  static constexpr std::size_t kSpace = 1;

  LineReading(Writing writing, Effort& effort);

  [[nodiscard]] Spelling read(const Strip& strip) const;

  /// The label of a letter, whatever its case or accent; `kNothing` if it has none.
  [[nodiscard]] std::size_t label_of(std::string_view letter) const;

  /// As a `Sign` has it.
  [[nodiscard]] const std::string& text_of(std::size_t label) const { return texts_[label]; }

 private:
  Network network_;
  std::vector<std::string> texts_;  // empty for a label that the script lacks
};

}  // namespace lexigrid::detail
