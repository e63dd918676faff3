#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "boggle/scorer.hpp"
#include "dictionary/lexicon.hpp"

namespace lexigrid::detail {

/// A found word before it is spelled out.
struct Find {
  WordId word;
  std::uint32_t path_start;
  std::int64_t points;
  std::uint8_t path_size;
  std::uint8_t letters;
};

/// The words found on one board, with their paths end to end in one buffer.
class Finds {
 public:
  Finds(const Lexicon& lexicon, const Scorer& scorer) : lexicon_(&lexicon), scorer_(&scorer), speller_(lexicon) {}

  /// Makes room for a usual board, so that it allocates nothing.
  void reserve();
  void clear();

  /// Adds the word at `node`, which is not here yet, unless it is too short.
  void add(NodeId node, const CodedGrid& grid, std::span<const Cell> path) {
    const std::uint8_t letters = lexicon_->letters_at[node];
    if (!scorer_->counts(letters)) return;
    list_.push_back({lexicon_->word_at[node], static_cast<std::uint32_t>(cells_.size()), points_on(node, grid, path),
                     static_cast<std::uint8_t>(path.size()), letters});
    cells_.insert(cells_.end(), path.begin(), path.end());
  }

  /// Where bonuses make paths differ: adds the word, or keeps the better of its two paths. `places` has an entry for
  /// each word of the dictionary, and never needs clearing.
  void offer(NodeId node, const CodedGrid& grid, std::span<const Cell> path, std::span<std::uint32_t> places);

  void append(const Finds& other);

  [[nodiscard]] std::span<const Find> list() const { return list_; }
  [[nodiscard]] std::span<const Cell> path(const Find& find) const {
    return {&cells_[find.path_start], find.path_size};
  }

  /// Indexes into `list`, in the words' sorted order.
  std::span<const std::uint32_t> sorted_order();

 private:
  std::int64_t points_on(NodeId node, const CodedGrid& grid, std::span<const Cell> path) {
    const std::int64_t points = scorer_->for_length(lexicon_->letters_at[node]);
    if (scorer_->by_length_alone()) return points;
    return points + scorer_->for_letters(speller_.folded(lexicon_->spelling(lexicon_->word_at[node])), grid, path);
  }

  const Lexicon* lexicon_;
  const Scorer* scorer_;
  Speller speller_;
  std::vector<Find> list_;
  std::vector<Cell> cells_;
  std::vector<std::uint32_t> order_;
  std::vector<std::uint32_t> spare_order_;
};

}  // namespace lexigrid::detail
