#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "commands/proof/record.hpp"
#include "lexigrid/report.hpp"

namespace lexigrid::commands {

/// What a whole proof would take.
struct Estimate {
  /// From the tasks before the first that is not done, of which there is at least one. Tasks are in a random order.
  explicit Estimate(std::span<const std::optional<TaskRecord>> records);

  [[nodiscard]] std::string in(Format format) const;

  std::size_t tasks = 0;
  std::size_t sampled = 0;
  double seconds = 0;  ///< On one core.
  double low = 0;      ///< 95% of resamplings fall between this and `high`.
  double high = 0;
  std::int64_t megabytes = 0;
};

}  // namespace lexigrid::commands
