// The lines of a state file, which ranks also send to one another. docs/proofs.md has the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lexigrid::commands {

/// A state file's first line: which proof it is.
struct ProofHeading {
  static constexpr std::string_view kOpening = "lexigrid proof ";
  static constexpr std::string_view kVersion = "1";

  std::string size;
  std::string objective;
  std::int64_t min_score = 0;
  bool seeks_best = false;  ///< `min_score` came from annealing.
  std::uint64_t fingerprint = 0;

  [[nodiscard]] std::string to_line() const;

  /// Nothing for a line that is damaged, or is anything else.
  static std::optional<ProofHeading> from_line(std::string_view line);

  friend bool operator==(const ProofHeading&, const ProofHeading&) = default;
};

struct FoundBoard {
  std::string tiles;  ///< As `Grid::to_string` gives them.
  std::int64_t score = 0;
  std::int64_t words = 0;
};

/// A task that is done.
struct TaskRecord {
  std::int64_t task = 0;
  std::int64_t milliseconds = 0;
  std::int64_t megabytes = 0;
  std::vector<FoundBoard> boards;

  [[nodiscard]] std::string to_line(const ProofHeading& proof) const;

  /// Nothing for a line that is damaged, or is from another proof.
  static std::optional<TaskRecord> from_line(std::string_view line, const ProofHeading& proof);
};

}  // namespace lexigrid::commands
