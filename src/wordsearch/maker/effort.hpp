#pragma once

#include <algorithm>
#include <cstdint>

#include "lexigrid/runner.hpp"

namespace lexigrid::detail::maker {

/// Counts the maker's work in steps of a few nanoseconds, so that where it stops depends on the seed and not the clock.
class Effort {
 public:
  /// The longest search for a place for every word, on a grid of everyday size: about two seconds.
  static constexpr std::uint64_t kFullSearch = 420'000'000;

  explicit Effort(Runner* runner) : runner_(runner) {}

  void spend(std::uint64_t steps) { spent_ += steps; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] bool cancelled() const { return cancelled_; }

  /// True while fewer than `limit` steps are spent and the runner has not called the job off.
  bool within(std::uint64_t limit) {
    constexpr std::uint64_t kStepsBetweenAsking = 1'000'000;
    if (runner_ != nullptr && spent_ >= next_asking_ && !cancelled_) {
      next_asking_ = spent_ + kStepsBetweenAsking;
      cancelled_ = !runner_->keep_going(std::min(1.0, static_cast<double>(spent_) / kFullSearch));
    }
    return spent_ < limit && !cancelled_;
  }

 private:
  Runner* runner_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_asking_ = 0;
  bool cancelled_ = false;
};

}  // namespace lexigrid::detail::maker
