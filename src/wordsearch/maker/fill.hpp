// The letters between the words.
#pragma once

#include <cstdint>

#include "support/random.hpp"
#include "wordsearch/maker/board.hpp"

namespace lexigrid::detail::maker {

enum class Filling : std::uint8_t { done, secret_in_message, message_stuck, filler_stuck };

/// Fills every empty cell with the message, the decoys and the filler, so that no stray word reads. A word that makes
/// this impossible is moved; or, as a last resort and if `may_drop_words`, left out.
Filling fill(Board& board, bool may_drop_words, Random& random);

}  // namespace lexigrid::detail::maker
