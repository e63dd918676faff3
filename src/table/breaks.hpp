// Where one line could be cut.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace lexigrid::detail {

/// The first place between two letters, outside quotes and brackets, where something more than a space stands.
struct Break {
  enum class Kind : std::uint8_t {
    column,  ///< "cat,dog", "cat|dog", "cat/dog"
    spaces,  ///< "cat   dog"
    label,   ///< "cat: a pet", "cat - a pet", "cat = a pet"
    tight,   ///< The same marks where they could be part of a phrase: "E=mc", "pre- and post-war".
    change,  ///< No mark, but the rest is plainly something else: "cat n. a pet", "cat [kat] a pet", "cat 猫".
    custom,  ///< Any other run of marks: "cat---a pet", "cat => a pet".
  };

  Kind kind = Kind::column;
  std::string_view mark;
  std::string_view before;
  std::string_view after;

  [[nodiscard]] bool is_a_label() const { return kind == Kind::label || kind == Kind::tight || kind == Kind::change; }

  /// True if this line alone shows a word and its clue, as "Avatar: The Way of Water" does not.
  [[nodiscard]] bool is_plainly_a_label() const;
};

/// "2,500" and "100,000", unlike "100,200".
bool is_in_thousands(std::string_view text);

/// A comma with a space after it or in a number's thousands, or a slash, is given only if the line has nothing else:
/// "go, went: ir".
std::optional<Break> first_break(std::string_view line);

}  // namespace lexigrid::detail
