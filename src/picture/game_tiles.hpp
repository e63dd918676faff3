// What a game's tiles have besides one letter: more letters, a bonus badge, a value.
#pragma once

#include "picture/transcript.hpp"

namespace lexigrid::detail {

/// A tile with writing on it that is none of those becomes doubtful.
void read_game_tiles(const Pyramid& pyramid, Transcript& board, Effort& effort);

}  // namespace lexigrid::detail
