#pragma once

#include <string_view>

namespace lexigrid::detail {

/// Asks the built-in list, which has no names. It is defined with that list, and tells a reader English from the rest.
bool is_english_word(std::string_view word);

}  // namespace lexigrid::detail
