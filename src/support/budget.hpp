// Counting work. A step is a few nanoseconds' worth, and the same on every processor, so where a search gives up
// depends on its seed and not on the clock. Counting is also how a job hears that it has been called off.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "lexigrid/runner.hpp"

namespace lexigrid::detail {

/// The steps that one job may take, shared by all its parts. It is also the Runner of the solves inside that job: they
/// stay on their thread, and stop when the job does.
class Budget final : public Runner {
 public:
  static constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

  Budget(std::uint64_t limit, Runner& runner) : limit_(limit), runner_(runner) {}

  /// For one solve: about ten seconds' worth, and on top of that many times what an ordinary cell needs.
  static std::uint64_t limit_for(std::optional<std::uint64_t> max_work, std::size_t cells) {
    return max_work.value_or(2'000'000'000 + std::uint64_t{5'000} * cells);
  }

  /// False once the limit is passed or the runner has said to stop.
  bool spend(std::uint64_t steps) {
    if (spent_.fetch_add(steps) + steps > limit_) halt(Stop::work_limit);
    if (!stopped() && !runner_.keep_going(done_)) halt(Stop::cancelled);
    return !stopped();
  }

  bool keep_going(double /*done*/) override { return spend(0); }

  /// The first reason given is the one kept.
  void halt(Stop reason) {
    Stop none = Stop::none;
    stop_.compare_exchange_strong(none, reason);
  }

  void set_progress(std::uint64_t done, std::uint64_t total) {
    done_ = static_cast<double>(done) / static_cast<double>(total);
  }

  [[nodiscard]] Stop stop() const { return stop_; }
  [[nodiscard]] bool stopped() const { return stop_ != Stop::none; }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }

 private:
  std::uint64_t limit_;
  Runner& runner_;
  std::atomic<std::uint64_t> spent_ = 0;
  std::atomic<double> done_ = 0;
  std::atomic<Stop> stop_ = Stop::none;
};

/// One part's running count, which it pays into the shared budget about once a millisecond.
class Meter {
 public:
  explicit Meter(Budget& budget)
      : budget_(budget), period_(std::min<std::uint64_t>(budget.limit() / 64, 1 << 18)), stopped_(budget.stopped()) {}

  /// For an inner loop, whose outer loop asks `within`.
  void add(std::uint64_t steps) { steps_ += steps; }

  /// False once the search must stop.
  bool spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ - paid_ > period_) settle();
    return !stopped_;
  }

  /// True while the job goes on, and this part has taken fewer than `limit` steps.
  bool within(std::uint64_t limit) { return spend(0) && steps_ < limit; }

  void settle() {
    stopped_ = !budget_.spend(steps_ - paid_);
    paid_ = steps_;
  }

  /// Stops the whole job.
  void halt(Stop reason) {
    budget_.halt(reason);
    stopped_ = true;
  }

  [[nodiscard]] Budget& budget() const { return budget_; }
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
