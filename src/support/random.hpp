#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace lexigrid::detail {

/// SplitMix64, with its own sampling: the standard distributions and std::shuffle differ between libraries, and a seed
/// must give the same result natively and in a browser. For the same reason nothing here calls libm.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own, so the parts of a job do not depend on each other.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

  /// From 0 to `bound` - 1, for a bound below 2^32. The bias is at most bound / 2^32.
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>((next() >> 32) * bound >> 32); }

  /// In [0, 1).
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  /// True with a probability close to e^-`cost`: how annealing accepts a step for the worse.
  bool accepts(double cost) {
    constexpr int kSquarings = 8;
    double chance = 1 - cost / (1 << kSquarings);
    if (chance <= 0) return false;
    for (int i = 0; i < kSquarings; ++i) chance *= chance;
    return fraction() < chance;
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace lexigrid::detail
