#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "commands/proof/state_file.hpp"

namespace lexigrid::commands {

/// Hands out a proof's tasks, and keeps their results. Any thread may `take`, `finish` and ask for `progress`.
class Ledger {
 public:
  /// Only the first `wanted` of the tasks are handed out.
  Ledger(ProofHeading heading, std::size_t tasks, std::size_t wanted, StateFile* state, Host& host);

  [[nodiscard]] const ProofHeading& heading() const { return heading_; }

  std::optional<std::size_t> take();

  /// It is in the state file by the time this returns.
  void finish(TaskRecord record);

  /// "12 of 216 tasks done, about 9 min left"
  [[nodiscard]] std::string progress() const;

  [[nodiscard]] std::size_t done() const { return done_; }
  [[nodiscard]] bool is_finished() const { return done_ == wanted_; }

  /// By task.
  [[nodiscard]] const std::vector<std::optional<TaskRecord>>& records() const { return records_; }

  /// Best first, and then alphabetically.
  [[nodiscard]] std::vector<FoundBoard> boards() const;
  [[nodiscard]] std::int64_t value_of(const FoundBoard& board) const;

 private:
  void keep(TaskRecord record);

  ProofHeading heading_;
  std::size_t wanted_;
  StateFile* state_;
  Host& host_;
  mutable std::recursive_mutex mutex_;
  std::vector<std::optional<TaskRecord>> records_;
  std::size_t next_ = 0;
  std::size_t done_ = 0;
  std::size_t done_before_ = 0;
  std::size_t board_count_ = 0;
  double start_;
  double next_note_;
};

/// "40 s", "9 min", "5 h" or "12 days".
std::string in_round_time(double seconds);

}  // namespace lexigrid::commands
