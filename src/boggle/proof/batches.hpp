// Loops that send each item to the next place of its pile. Taken one at a time, each look at a pile waits for the item
// before to be stored, in case that changed it; in batches they run twice as fast.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

namespace lexigrid::detail::proof {

/// Calls `then(index, first(index))` for each index below `count`. A few calls of `first` go ahead of theirs of `then`.
template <class First, class Then>
void in_batches(std::size_t count, First first, Then then) {
  constexpr std::size_t kBatch = 8;
  std::size_t start = 0;
  for (; start + kBatch <= count; start += kBatch) {
    [&]<std::size_t... kStep>(std::index_sequence<kStep...>) {
      const std::array results{first(start + kStep)...};
      (then(start + kStep, results[kStep]), ...);
    }(std::make_index_sequence<kBatch>());
  }
  for (; start < count; ++start) then(start, first(start));
}

}  // namespace lexigrid::detail::proof
