#pragma once

#include <cstdint>

#include "boggle/boards/tile_bag.hpp"
#include "boggle/engine.hpp"

namespace lexigrid::detail {

/// Solves boards in the making against one dictionary. Each thread needs its own.
class Judge {
 public:
  Judge(const Dictionary& dictionary, const BoggleOptions& options, const TileBag& bag, Size size)
      : engine_(dictionary, options), tiles_(lexicon_of(dictionary), options.rules.q_is_qu), size_(size) {
    tiles_.load(bag.tiles());
  }

  /// For a list whose words only have to be there, or not to be: any length counts.
  static BoggleOptions any_word(const Rules& rules) { return {.rules = {.min_length = 1, .q_is_qu = rules.q_is_qu}}; }

  BoardScore score(const Tiles& board) {
    const BoardScore score = engine_.score({size_, board, &tiles_});
    count_work(board);
    return score;
  }

  const Finds& find(const Tiles& board) {
    engine_.find({size_, board, &tiles_});
    count_work(board);
    return engine_.finds();
  }

  /// Solves the finished grid afresh, from its text.
  BoardScore score_again(const Grid& grid) { return engine_.score(engine_.code(grid)); }

  /// The steps taken so far: the same on every processor.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  void count_work(const Tiles& board) { work_ += engine_.last_work() + 4 * board.size(); }

  PathEngine engine_;
  TileTable tiles_;
  Size size_;
  std::uint64_t work_ = 0;
};

}  // namespace lexigrid::detail
