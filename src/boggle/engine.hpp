#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "boggle/finds.hpp"
#include "boggle/large_search.hpp"
#include "boggle/small_board.hpp"
#include "lexigrid/boggle.hpp"

namespace lexigrid::detail {

/// Solves coded boards: it picks a kernel, and turns its hits into words. One thread uses it at a time.
class PathEngine {
 public:
  PathEngine(Dictionary dictionary, const BoggleOptions& options, PathKernel kernel = PathKernel::small,
             Isa isa = best_isa());
  PathEngine(const PathEngine&) = delete;
  PathEngine& operator=(const PathEngine&) = delete;

  /// The result is good until the next grid is coded.
  CodedGrid code(const Grid& grid) { return code_grid(grid, tiles_); }

  BoardScore score(const CodedGrid& grid, Runner* runner = nullptr);

  /// Fills `finds`; false if the search was cut short.
  bool find(const CodedGrid& grid, Runner* runner = nullptr);
  [[nodiscard]] Finds& finds() { return finds_; }

  /// Finds the words and spells them out, in order. It leaves `missing` to the caller.
  BoggleResult solve(const CodedGrid& grid, Runner* runner = nullptr);

  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_of(dictionary_); }
  [[nodiscard]] const Scorer& scorer() const { return scorer_; }

  /// The steps that the last board took: the same on every processor.
  [[nodiscard]] std::uint64_t last_work() const { return last_work_; }

 private:
  bool search_small(const CodedGrid& grid, bool trace);
  bool search_large(const CodedGrid& grid, Runner* runner);
  BoardScore tally_hits();
  std::span<const Cell> path_to(std::uint32_t state);
  void trace_hits(const CodedGrid& grid);

  Dictionary dictionary_;
  Scorer scorer_;
  std::optional<std::uint64_t> max_work_;
  std::uint64_t last_work_ = 0;
  SmallKernel small_kernel_;
  TileTable tiles_;
  SmallBoard board_;
  States states_;
  std::array<Cell, SmallBoard::kMostSpots + 1> path_;
  LargeSearch large_;
  Finds finds_;
  // By node: its word's length, or 0 once it is found. It is put back after each board, so no stamp can wrap around.
  std::vector<std::uint8_t> unfound_;
  std::vector<std::uint32_t> places_;  // see Finds::offer
};

}  // namespace lexigrid::detail
