// Why a listed word may be missing.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lexigrid/dictionary.hpp"
#include "lexigrid/grid.hpp"

namespace lexigrid::detail {

/// Searches the grid again, for these words. Returns those that it does not find, or nothing if it was cut short.
using SearchAgain = std::function<std::optional<std::vector<std::string>>(Dictionary words)>;

/// Those of `words` that a second search finds.
std::vector<std::string> found_again(const std::vector<std::string>& words, const Folding& folding,
                                     const SearchAgain& search);

/// Notes each missing word that folding accents would find.
void note_accent_misses(const std::vector<std::string>& missing, Folding folding, const Grid& grid, NoteSink notes,
                        const SearchAgain& search);

}  // namespace lexigrid::detail
