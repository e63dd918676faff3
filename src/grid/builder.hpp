#pragma once

#include <optional>
#include <string_view>

#include "grid/access.hpp"
#include "lexigrid/grid.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

/// Throws if a grid of this size is empty or past the limit.
void check_grid_size(std::int64_t rows, std::int64_t cols);

[[noreturn]] void refuse_too_many_cells();

/// For rows that are not lines of a text. They count from 1.
[[noreturn]] void refuse_ragged_row(std::size_t row, std::size_t width, std::size_t first_width);

inline void name_the_row(std::size_t row, Message& message) {
  message.parts.insert(message.parts.begin(), say("row {}: ", row).parts.front());
}

/// Runs `read`, and puts the row's number on any error from it.
template <class Read>
void in_row(std::size_t row, Read read) {
  amending_errors(read, [row](Message& message) { name_the_row(row, message); });
}

/// Makes a Grid from its cells, taken row by row.
class GridBuilder {
 public:
  explicit GridBuilder(const GridOptions& options, std::size_t expected_cells = 0);

  /// Adds one cell: "A", "Qu", "[th]", ".", "?" or "A:dl". Throws if it is none of these.
  void add(std::string_view cell);

  /// Adds a cell for each of these digits, letters and wildcards, which are simple text.
  void add_plain(std::string_view letters);

  /// The grid will show its letters as they were added, and not as capitals.
  void show_lowercase() { grid_.lowercase_ = true; }

  [[nodiscard]] std::size_t count() const { return grid_.cells_.size(); }

  /// `size` holds exactly the cells added.
  Grid finish(Size size);

 private:
  TileId id_of(std::string_view cell);
  TileId list(Tile&& tile);

  Grid grid_;
  bool q_is_qu_;
  StringMap<TileId> ids_;
  std::vector<TileId> simple_ids_;  // by code point; 0 until it is met
};

}  // namespace lexigrid::detail
