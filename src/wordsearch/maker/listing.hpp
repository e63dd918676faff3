// How a word stands in its sheet's list, where that is not as it stands in the grid.
#pragma once

#include <string>
#include <string_view>

#include "lexigrid/dictionary.hpp"
#include "support/random.hpp"

namespace lexigrid::detail::maker {

/// "le " from "le chien", and "l'" from "l'eau"; empty if it has none. With no `language`, that of any language.
std::string_view leading_article(std::string_view entry, std::string_view language);

/// "c_t" for "cat".
std::string without_vowels(std::string_view word, std::string_view language);

/// Small letters, in another order within each word of a phrase, and if it can be, with none of `avoided` among them.
std::string scrambled(std::string_view word, const Dictionary& avoided, std::string_view language, Random& random);

}  // namespace lexigrid::detail::maker
