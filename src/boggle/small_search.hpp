#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "boggle/finds.hpp"
#include "boggle/small_board.hpp"
#include "boggle/trails.hpp"
#include "boggle/word_sorter.hpp"
#include "lexigrid/boggle.hpp"

namespace lexigrid::detail {

/// Runs a small-board kernel, and turns its hits into a score or into words.
class SmallSearch {
 public:
  SmallSearch(const Lexicon& lexicon, const Scorer& scorer, Isa isa);

  /// False if the board is not a small one, or floods the queue. Paths can be had only with `trace`.
  bool run(const CodedGrid& grid, bool trace);

  /// The steps that the last run took.
  [[nodiscard]] std::uint64_t work() const { return states_.count; }

  /// After a run without `trace`, in a game that scores by length.
  BoardScore tally();

  /// After a run with `trace`. `find_index` is as for Finds::offer, and empty in a game that scores by length.
  void list(const CodedGrid& grid, std::span<std::uint32_t> find_index, Finds& finds);

  /// After a run with `trace`, in a game that scores by length: the finished words, with no Finds in between.
  BoggleResult spell();

 private:
  /// What a FoundWord is made from.
  struct Draft {
    std::string_view spelling;
    std::uint32_t state;
    NodeId node;
    std::uint8_t letters;
  };

  /// Each word's first hit, without its spelling.
  std::span<Draft> first_hits();

  /// Readies `drafts_` and `trails_`. Returns the drafts' indexes, in the words' sorted order.
  std::span<const std::uint32_t> draft_words();
  FoundWord finish(const Draft& draft);
  std::span<const Cell> path_to(std::uint32_t state);

  const Lexicon& lexicon_;
  const Scorer& scorer_;
  SmallKernel kernel_;
  SmallBoard board_;
  States states_;
  std::array<Cell, SmallBoard::kMostSpots + 1> path_;
  // By node: its word's length, or 0 if it is too short or already found. It is put back after each board, so no stamp
  // can wrap around.
  std::vector<std::uint8_t> unfound_;
  Trails trails_;
  std::vector<WordId> words_;
  std::vector<Draft> drafts_;
  WordSorter sorter_;
};

}  // namespace lexigrid::detail
