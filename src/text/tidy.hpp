#pragma once

#include <string>
#include <string_view>

namespace lexigrid::detail {

/// Composes accents, narrows full-width forms, makes every kind of space a plain one and drops invisible marks.
std::string tidy(std::string_view utf8);

/// A user's word or title as it is shown: tidy, printable and trimmed.
std::string shown(std::string_view text);

}  // namespace lexigrid::detail
