// Cutting a job into parts for a Runner.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <vector>

#include "lexigrid/runner.hpp"

namespace lexigrid::detail {

/// For a job that goes on until `collect` ends it.
constexpr std::uint64_t kEndless = std::numeric_limits<std::uint64_t>::max();

/// The runner given, or else one that takes the parts in turn.
inline Runner& runner_or_plain(Runner* given) {
  static Runner plain;  // it has no state
  return given != nullptr ? *given : plain;
}

/// A part keeps its buffers and its results in a slot, from its work until it is collected. Slots are made as they are
/// needed and then used again, so there are as many as the runner ever had parts under way, whatever its `width` says.
template <class Slot>
class Slots {
 public:
  using Make = std::function<std::unique_ptr<Slot>()>;

  explicit Slots(Make make = [] { return std::make_unique<Slot>(); }) : make_(std::move(make)) {}

  /// The slot of this part, which is given a free one if it has none yet. Two threads may ask for the same part's.
  Slot& of(std::uint64_t part) {
    for (std::unique_ptr<Slot> made;; made = make_()) {  // which can be slow, and so holds no lock
      const std::scoped_lock lock(mutex_);
      if (made) entries_.push_back({kFree, std::move(made)});
      for (const std::uint64_t owner : {part, kFree}) {
        const auto entry = std::find_if(entries_.begin(), entries_.end(), [&](auto& one) { return one.part == owner; });
        if (entry == entries_.end()) continue;
        entry->part = part;
        return *entry->slot;
      }
    }
  }

  /// Frees the slots of the parts up to this one.
  void release(std::uint64_t last) {
    const std::scoped_lock lock(mutex_);
    for (Entry& entry : entries_) entry.part = entry.part <= last ? kFree : entry.part;
  }

  /// Calls `work(part, slot)` on the runner's threads, and then `collect(part, slot)` in order until it returns false.
  template <class Work, class Collect>
  void run(Runner& runner, std::uint64_t parts, Work work, Collect collect) {
    constexpr std::size_t kPartsPerWidth = 256;
    release(kEndless);
    std::uint64_t first = 0;
    bool wanted = true;
    const auto work_on = [&](std::size_t index) { work(first + index, of(first + index)); };
    const auto collect_from = [&](std::size_t index) {
      wanted = collect(first + index, of(first + index));
      release(first + index);
      return wanted;
    };
    for (std::uint64_t count = 0; wanted && first < parts; first += count) {
      count = std::min<std::uint64_t>(parts - first, kPartsPerWidth * std::max<std::size_t>(runner.width(), 1));
      // By reference, std::function allocates nothing.
      runner.run(static_cast<std::size_t>(count), std::cref(work_on), std::cref(collect_from));
    }
  }

 private:
  static constexpr std::uint64_t kFree = kEndless;

  struct Entry {
    std::uint64_t part;
    std::unique_ptr<Slot> slot;
  };

  Make make_;
  std::mutex mutex_;
  std::vector<Entry> entries_;
};

}  // namespace lexigrid::detail
