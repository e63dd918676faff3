// How usual each word of the built-in list is, and the names that go with it.
#pragma once

#include <string_view>

#include "dictionary/automaton.hpp"

namespace lexigrid::detail {

/// SCOWL's level: from 10 for the commonest words to 80 for the rarest.
int english_level(WordId word);

/// People, places and brands, in small letters, a line each. A build with another list has none.
std::string_view english_names();

}  // namespace lexigrid::detail
