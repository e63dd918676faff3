// Telling lines of text from a grid by where their letters stand, before any is classified.
#pragma once

#include "picture/lattice.hpp"

namespace lexigrid::detail {

/// The nodes that stand where their neighbours say they should, among others that do. None, on a small board.
int count_steady(const Lattice& lattice, const Blobs& blobs);

/// Dense text has a letter near any place, so a lattice can be laid over it; but hardly any of its nodes are `steady`.
bool lies_on_prose(const Lattice& lattice, int steady);

/// True if its cells are as narrow as a typewriter's.
bool is_set_like_text(const Lattice& lattice, float letter_share);

}  // namespace lexigrid::detail
