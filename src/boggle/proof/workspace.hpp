// What the stages of a search share: large buffers, and the two ways in which a stage can be cut short.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <new>

#include "support/budget.hpp"

namespace lexigrid::detail::proof {

/// The class needs more room than it may have, and so must be split.
struct TooLarge : std::exception {};

/// The runner has said to stop.
struct CalledOff : std::exception {};

/// Asks the runner now and then whether to go on.
class Pulse {
 public:
  explicit Pulse(Meter& meter) : meter_(meter) {}

  void beat(std::uint64_t steps) {
    if (!meter_.spend(steps)) throw CalledOff();
  }

 private:
  Meter& meter_;
};

/// An array that is not filled in, so that only the part in use takes memory.
template <class Item>
class Buffer {
 public:
  /// What it held may be lost. Throws TooLarge if the system refuses.
  void make_room(std::size_t size) {
    if (size <= size_) return;
    *this = {};
    items_.reset(new (std::nothrow) Item[size]);
    if (!items_) throw TooLarge();
    size_ = size;
  }

  [[nodiscard]] Item* data() const { return items_.get(); }

 private:
  std::unique_ptr<Item[]> items_;  // NOLINT(modernize-avoid-c-arrays)
  std::size_t size_ = 0;
};

}  // namespace lexigrid::detail::proof
