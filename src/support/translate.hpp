#pragma once

#include <cstddef>
#include <cstdint>

#include "grid/access.hpp"
#include "support/isa.hpp"

namespace lexigrid::detail {

/// A table's size must be a multiple of this.
constexpr std::size_t kTranslationWindow = 64;

/// Writes `table[id]` for each of `count` ids, of which there is at least one.
using Translator = void (*)(const std::uint8_t* table, const TileId* ids, std::size_t count, std::uint8_t* to);

Translator translator(Isa isa);

}  // namespace lexigrid::detail
