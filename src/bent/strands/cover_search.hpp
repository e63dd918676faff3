// The cheapest exact covers of a board by its pieces.
#pragma once

#include <vector>

#include "bent/strands/prices.hpp"

namespace lexigrid::detail::strands {

/// Up to `top` covers, cheapest first, each as the numbers of its pieces. No two have the same letters in their
/// answers, and none has an answer twice.
std::vector<std::vector<std::uint32_t>> cheapest_covers(const std::vector<Piece>& pieces, const Sightings& seen,
                                                        const Tray& tray, const Goal& goal, std::size_t top,
                                                        Meter& meter);

}  // namespace lexigrid::detail::strands
