// What a puzzle's pages say, in its language.
#pragma once

#include <string>

#include "language/language.hpp"
#include "report/entries.hpp"

namespace lexigrid::detail::page {

/// Those for numbers, if that is what it hides.
Labels labels_of(const Puzzle& puzzle);

bool is_bound_on_the_right(const Puzzle& first);

/// "Find the words." and "They run across and down."
std::vector<std::string> instructions_for(const Puzzle& puzzle, const Entries& entries);

/// What only the key tells: the secret words and the hidden message, each in a sentence.
std::vector<std::string> secrets_of(const Puzzle& puzzle, const Entries& entries);

/// "Puzzle 3 · Answer key", less whichever is empty.
std::string side_by_side(std::string_view first, std::string_view second);

}  // namespace lexigrid::detail::page
