// All that was read in one grid, before it is put into words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "picture/cells.hpp"

namespace lexigrid::detail {

struct Transcript {
  struct Entry {
    std::optional<std::size_t> tile;  ///< Nothing, for a hole.
    bool is_doubtful = false;
    Guess guess;
    Point centre;
    Bonus bonus = Bonus::none;
    std::optional<int> value;  ///< As printed on the tile.
  };

  std::vector<std::string> tiles;
  CellMap<Entry> entries;  ///< From (0, 0).
  bool may_go_on = false;  ///< It reaches as far as its lattice allowed.
  float weight = 0;        ///< Of two grids in a picture, that with more is the one that was meant.
  Ink ink = Ink::dark;
  Writing writing = Writing::latin;
  bool dice = false;
  float letter_share = 0;
  float contrast = 0;

  [[nodiscard]] int doubts() const {
    return how_many(entries.box().cells(), [&](Cell cell) { return entries[cell].is_doubtful; });
  }

  /// Forgets the cells outside `box`.
  void crop(const Box& box);
};

/// More for a large letter than a small one, and for a square cell than a line of a list.
float weight_of_a_letter(const Lattice& lattice);

/// Nothing, if the candidate proves to be no grid.
std::optional<Transcript> transcribe(const CellReader& reader, const Candidate& grid, const Blobs& blobs);

}  // namespace lexigrid::detail
