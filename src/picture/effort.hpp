// The work that reading one picture may take.
#pragma once

#include <cstdint>

#include "lexigrid/error.hpp"
#include "support/budget.hpp"

namespace lexigrid::detail {

/// Each stage is allowed so many steps, and goes on with what it has found when they are spent.
class Effort {
 public:
  struct Spent {};

  static constexpr std::uint64_t kToPlaceANode = 300;
  static constexpr std::uint64_t kToClassify = 30'000;

  explicit Effort(Runner& runner) : budget_(Budget::kUnlimited, runner), meter_(budget_) {}

  void allow(std::uint64_t steps) { limit_ = meter_.steps() + steps; }

  /// Throws `Spent` past what was last allowed, and `Cancelled` if the runner says to stop.
  void spend(std::uint64_t steps) {
    if (!meter_.spend(steps)) throw Cancelled();
    if (meter_.steps() > limit_) throw Spent();
  }

 private:
  Budget budget_;
  Meter meter_;
  std::uint64_t limit_ = 0;
};

}  // namespace lexigrid::detail
