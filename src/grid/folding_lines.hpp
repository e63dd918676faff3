// The last lines of a puzzle that is saved as text, which say how its letters are to be compared:
//
//   Language: tr
//   Accents: ignored
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/text.hpp"

namespace lexigrid::detail {

/// Only those without which some of the `words` would not be found.
std::string folding_lines(const Folding& folding, const std::vector<std::string>& words);

/// Takes any off the end of `text`.
Folding take_folding_lines(std::string_view& text);

}  // namespace lexigrid::detail
