#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lexigrid/grid.hpp"
#include "lexigrid/runner.hpp"
#include "lexigrid/wordsearch.hpp"

namespace lexigrid {

/// A photo, a scan or a screenshot, as any decoder gives it.
struct Picture {
  static constexpr std::size_t kMaxPixels = 64'000'000;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;  ///< Row by row from the top left: red, green, blue and opacity.
};

/// A place in a picture, in pixels from its top left corner.
struct Point {
  float x = 0;
  float y = 0;
};

struct PictureOptions {
  Folding folding;  ///< Its language's letters are expected. Without one, the script and any accents are as they seem.

  /// Words that should lie in straight lines. One that fits but for a doubtful cell decides that cell.
  std::vector<std::string> words;

  bool reads_list = true;        ///< Look for a printed list, unless `words` are given.
  bool list_is_evidence = true;  ///< That list decides doubtful cells too.
  std::optional<Size> size;      ///< Lets a line or two that are plainly no part of the grid be left out.
};

/// The grid that a picture shows.
struct PictureGrid {
  Grid grid;
  std::vector<Cell> doubtful;      ///< The cells that may be misread, row by row.
  std::vector<Point> centres;      ///< Where each cell is, row by row.
  Messages messages;               ///< Notes, which name those cells.
  std::vector<std::string> words;  ///< The printed list, if there is one.

  /// Row by row, the small number on each of a game's tiles. It may be a value or a count, so `grid` has it only on a
  /// tile of several letters.
  std::vector<std::optional<int>> numbers;
};

/// Finds the grid and reads it. Throws `Error` if there is none, and `Cancelled` if the runner says to stop.
PictureGrid read_picture(const Picture& picture, const PictureOptions& options = {}, Runner* runner = nullptr);

/// The outline of whatever stands on a plain or transparent background, as a puzzle's `shape`. Throws if there is none.
std::string silhouette_of(const Picture& picture);

/// Draws a ring round each match, or a ribbon along one that bends, on the picture that `read` came from.
void draw_rings(Picture& picture, const PictureGrid& read, const std::vector<Match>& matches);

}  // namespace lexigrid
