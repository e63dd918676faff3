#pragma once

#include <optional>
#include <vector>

#include "picture/effort.hpp"
#include "picture/lattice.hpp"

namespace lexigrid::detail {

/// Every lattice among the blobs, each numbered so that its rows run as nearly to the right as they can. Most are not
/// grids: lines of text, tiles and the pattern of a tablecloth all make them.
std::vector<Lattice> find_lattices(const Blobs& blobs, Effort& effort);

/// If a lattice is of tiles, dice or ruled cells, this is that of the letters on them, which are in the other ink.
/// Grown by themselves, those can take in the gaps between the tiles.
std::optional<Lattice> letters_on(const Lattice& tiles, const Blobs& in_other_ink);

}  // namespace lexigrid::detail
