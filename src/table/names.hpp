// What columns and fields are commonly called.
#pragma once

#include <cstdint>
#include <string_view>

namespace lexigrid::detail {

struct Language;

enum class Holds : std::uint8_t {
  unknown,
  words,
  clues,
  examples,    ///< Clues, if there is nothing better.
  a_language,  ///< Words or clues.
  some_text,   ///< So too: "Name", "Verb".
  themes,
  other,
};

/// "Word 3" holds what "Word" does.
Holds column_holds(std::string_view name);

/// True for "French", "Français" and "fr".
bool names_language(std::string_view name, const Language& language);

}  // namespace lexigrid::detail
