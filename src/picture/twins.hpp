#pragma once

#include <vector>

#include "picture/cells.hpp"

namespace lexigrid::detail {

/// A grid is set in one font, so cells that look alike hold the same letter. This mixes each uncertain guess with
/// those of the cells that are most like it.
void consult_twins(const std::vector<Reading*>& readings);

}  // namespace lexigrid::detail
