#pragma once

#include <vector>

#include "picture/lattice.hpp"

namespace lexigrid::detail {

/// Every lattice among the blobs, each numbered so that its rows run as nearly to the right as they can. Most are not
/// grids: lines of text, tiles and the pattern of a tablecloth all make them.
std::vector<Lattice> find_lattices(const Blobs& blobs);

}  // namespace lexigrid::detail
