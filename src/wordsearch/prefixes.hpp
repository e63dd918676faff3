// The first test of a line: do its first four codes lead anywhere?
#pragma once

#include <cstddef>
#include <cstdint>

#include "support/isa.hpp"
#include "support/plane.hpp"

namespace lexigrid::detail {

constexpr std::uint32_t prefix_of(std::uint32_t first, std::uint32_t second, std::uint32_t third) {
  return first << 10 | second << 5 | third;
}

/// A bit for each direction from `cell` that passes. `fourth_codes` is PrefixTable's.
inline std::uint32_t live_directions(const std::uint32_t* fourth_codes, const Code* cell, std::ptrdiff_t stride) {
  std::uint32_t directions = 0;
#pragma GCC unroll 8
  for (std::uint32_t point = 0; point < kCompass.size(); ++point) {
    const std::ptrdiff_t step = kCompass[point].row * stride + kCompass[point].col;
    directions |= (fourth_codes[prefix_of(cell[0], cell[step], cell[2 * step])] >> cell[3 * step] & 1U) << point;
  }
  return directions;
}

/// Writes `live_directions` for each of `count` cells, rounded up to a multiple of 8.
using PrefixKernel = void (*)(const std::uint32_t* fourth_codes, const Code* cells, std::size_t count,
                              std::ptrdiff_t stride, std::uint32_t* directions);

PrefixKernel prefix_kernel(Isa isa);

}  // namespace lexigrid::detail
