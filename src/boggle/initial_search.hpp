// The search for the words that begin with one code, on a board of any kind. Three kernels share it, each more careful
// and slower than the last: the queue, depth first, and word by word.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "boggle/finds.hpp"
#include "support/budget.hpp"
#include "support/isa.hpp"
#include "support/plane.hpp"

namespace lexigrid::detail {

/// The queue kernel's states. It is never cleared, so the pages that a board does not need are never touched.
struct Queue {
  static constexpr std::size_t kCapacity = 1 << 16;
  using Column = std::array<std::uint32_t, kCapacity + 8 + 256>;  // room for one step; the rest staggers the cache sets

  Column node, offset, link;
  Column hits;  ///< The states that spell a word.
};

/// One thread's buffers.
struct SearchSpace {
  SearchSpace(const Lexicon& lexicon, const Scorer& scorer) : finds(lexicon, scorer), speller(lexicon) {}

  Finds finds;
  Speller speller;
  std::vector<NodeId> altered;              ///< The nodes to put back when the search ends.
  std::unique_ptr<Queue> queue{new Queue};  // NOLINT(modernize-make-unique): that would clear it
  std::vector<bool> on_path;                ///< By offset, for the recursive kernels.
  std::vector<Offset> path;
  std::vector<Cell> cells;
  Codes codes;
};

class InitialSearch {
 public:
  /// `live_nodes` is a private copy of the trie, from which each found word is cut, and with it any branch that has no
  /// word left. Searches for different codes touch different nodes, so they can share it. With `find_index` (see
  /// Finds::offer), every path counts, and nothing is cut.
  InitialSearch(const Lexicon& words, Node* live_nodes, const Plane& board, Code first_code, SearchSpace& buffers,
                Budget& budget, std::span<std::uint32_t> find_index);
  InitialSearch(const InitialSearch&) = delete;
  InitialSearch& operator=(const InitialSearch&) = delete;
  ~InitialSearch();

  /// `path` spells the word at `node`.
  void found(NodeId node, std::span<const Offset> path);

  [[nodiscard]] bool wants_every_path() const { return !find_index_.empty(); }
  [[nodiscard]] bool is_over() const { return live[live[kRoot].child(first)].children == 0 || meter.stopped(); }

  /// The first cell from `from` on where one of these words could start; the plane's end if there is none.
  [[nodiscard]] Offset next_start(Offset from) const;

  const Lexicon& lexicon;
  Node* const live;
  const Plane& plane;
  const Code first;
  SearchSpace& space;
  Meter meter;

 private:
  std::string_view codes_of(NodeId node, std::span<const Offset> path);
  void cut_word(NodeId node, std::span<const Offset> path);

  std::span<std::uint32_t> find_index_;
};

/// Finds the words from a few starts, on a board without wildcards. False if its queue overflows.
using QueueKernel = bool (*)(InitialSearch& search, std::span<const Offset> starts);
QueueKernel queue_kernel(Isa isa);

/// Finds the words from one start. False if the meter reaches `step_limit` first.
bool search_depth_first(InitialSearch& search, Offset start, std::uint64_t step_limit);

/// Finds the words that start at `from` or later.
void search_word_by_word(InitialSearch& search, Offset from);

}  // namespace lexigrid::detail
