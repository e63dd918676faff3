#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "lexigrid/runner.hpp"

namespace lexigrid::detail {

/// The steps that one solve may take, shared by all its parts. A step is a few nanoseconds' work.
class Budget {
 public:
  Budget(std::uint64_t limit, Runner& runner) : limit_(limit), runner_(runner) {}

  /// About ten seconds' worth, and on top of that many times what an ordinary cell needs.
  static std::uint64_t limit_for(std::optional<std::uint64_t> max_work, std::size_t cells) {
    return max_work.value_or(2'000'000'000 + std::uint64_t{5'000} * cells);
  }

  /// False once the limit is passed or the runner has said to stop.
  bool spend(std::uint64_t steps) {
    if (spent_.fetch_add(steps) + steps > limit_ || !runner_.keep_going(done_)) stopped_ = true;
    return !stopped_;
  }

  void set_progress(std::size_t done, std::size_t total) {
    done_ = static_cast<double>(done) / static_cast<double>(total);
  }

  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }

 private:
  std::uint64_t limit_;
  Runner& runner_;
  std::atomic<std::uint64_t> spent_ = 0;
  std::atomic<double> done_ = 0;
  std::atomic<bool> stopped_ = false;
};

/// One part's running count, which it pays into the shared budget now and then.
class Meter {
 public:
  explicit Meter(Budget& budget)
      : budget_(budget), period_(std::min<std::uint64_t>(budget.limit() / 64, 1 << 18)), stopped_(budget.stopped()) {}

  /// False once the search must stop.
  bool spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ - paid_ > period_) settle();
    return !stopped_;
  }

  void settle() {
    stopped_ = !budget_.spend(steps_ - paid_);
    paid_ = steps_;
  }

  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  Budget& budget_;
  std::uint64_t period_;
  std::uint64_t steps_ = 0;
  std::uint64_t paid_ = 0;
  bool stopped_;
};

}  // namespace lexigrid::detail
