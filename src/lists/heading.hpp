// The lines that open a word list, or end it.
#pragma once

#include <optional>
#include <string_view>

namespace lexigrid::detail {

/// True for "Words", "Word list" and the like, whatever the case or decoration.
bool names_a_word_list(std::string_view text);

/// If the line opens a list, as "Words:" or "Wörter: Hund, Katze" does, what follows the colon.
std::optional<std::string_view> after_heading(std::string_view line);

/// True for "Words:" and "Word bank: cat, dog", but not for a heading of any other name.
bool is_list_heading(std::string_view line);

/// True for "Key:" and the like, and for a line of a key: "cat (1,1) -> (1,3) E, 3 letters".
bool opens_a_key(std::string_view line);

}  // namespace lexigrid::detail
