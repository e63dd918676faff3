#pragma once

#include <string>
#include <vector>

#include "lexigrid/dictionary.hpp"
#include "lexigrid/text.hpp"

namespace lexigrid {

/// The words that should never appear by accident: a built-in English list with its inflections, and `more`.
Dictionary blocked_words(const std::vector<std::string>& more = {}, const Folding& folding = {});

}  // namespace lexigrid
