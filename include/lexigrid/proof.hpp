#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lexigrid/best.hpp"

namespace lexigrid {

struct ProofOptions {
  static constexpr int kLongestSide = 4;
  static constexpr std::size_t kMostBoards = 1'000'000;

  BoggleOptions boggle;      ///< For a score, words must earn by their length alone.
  std::optional<Size> size;  ///< By default the game's.
  Objective objective = Objective::score;
  std::int64_t min_score = 1;  ///< In points, or in words.

  /// For each Prover. A task that needs more, or more than the system gives, is done in pieces, with the same result.
  std::size_t megabytes = 2048;
};

struct TaskResult {
  /// Best first, each in its alphabetically first form. No other task has a rotation or reflection of any of them.
  std::vector<ScoredBoard> boards;
  std::size_t megabytes = 0;  ///< The most that this Prover has used so far.
  Stop stop = Stop::none;     ///< If it is anything else, the task is not done and has no boards.
};

/// Finds every board that reaches a score. The work is numbered tasks, to be run in any order and anywhere, and the
/// list is proven once all are done. Use each Prover from one thread at a time; a copy is cheap, and has memory of its
/// own.
class Prover {
 public:
  Prover(const Dictionary& dictionary, const ProofOptions& options);
  Prover(const Prover& other);
  Prover& operator=(const Prover& other) = delete;
  ~Prover();

  /// Their order is random, so the first few are a fair sample.
  [[nodiscard]] std::size_t task_count() const;

  /// The boards are all that can be made of these.
  [[nodiscard]] std::vector<std::string> tiles() const;

  /// Provers with the same fingerprint have the same tasks, with the same results.
  [[nodiscard]] std::uint64_t fingerprint() const;

  /// The runner is only asked whether to keep going. Throws past `kMostBoards`.
  TaskResult run(std::size_t task, Runner* runner = nullptr);

 private:
  struct Plan;
  struct Workspace;
  std::shared_ptr<const Plan> plan_;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace lexigrid
