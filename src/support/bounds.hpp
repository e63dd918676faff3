// The kernels write every candidate and read whole vectors, so they go past the last item that counts. A sanitizer sees
// only what leaves an allocation, and misses a run into the next array or a vector's spare capacity.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>

namespace lexigrid::detail {

/// In the sanitizer builds, ends the program unless `end` items fit in `room`. Otherwise it compiles to nothing.
inline void assert_room([[maybe_unused]] std::size_t end, [[maybe_unused]] std::size_t room) {
#ifdef LEXIGRID_CHECK_BOUNDS
  if (end <= room) return;
  std::fprintf(stderr, "a kernel reaches item %zu of a buffer of %zu\n", end, room);
  std::abort();
#endif
}

}  // namespace lexigrid::detail
