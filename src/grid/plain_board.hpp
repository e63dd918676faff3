#pragma once

#include <optional>
#include <string_view>

#include "lexigrid/grid.hpp"

namespace lexigrid::detail {

std::optional<Size> square_of(std::size_t cells);

/// A short cut for the boards that programs write by the million: "perslatgsineters", "l?g/s[e:dl]n", "ёж/ки". It gives
/// what the whole reader would, or else nothing.
std::optional<Grid> read_plain_board(std::string_view text, const GridOptions& options);

}  // namespace lexigrid::detail
