#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "dictionary/alphabet.hpp"
#include "support/isa.hpp"

namespace lexigrid::detail {

/// For a short list, rules out most cells as the start of any word.
struct Sieve {
  static constexpr std::size_t kDepth = 4;
  static constexpr std::size_t kBuckets = 8;

  /// Bit b of `buckets[i][code]` is set if a word in bucket b may have that code as its letter i.
  alignas(32) std::array<std::array<std::uint8_t, 32>, kDepth> buckets{};
};

/// Writes the indexes of those of `count` cells at which a word may start, in order, and returns how many there are.
/// `count` is at most 256. It reads three steps around the cells, and up to 64 bytes past that.
using SieveKernel = std::size_t (*)(const Sieve& sieve, const Code* cells, std::size_t count, std::ptrdiff_t stride,
                                    std::uint8_t* starts);

SieveKernel sieve_kernel(Isa isa);

}  // namespace lexigrid::detail
