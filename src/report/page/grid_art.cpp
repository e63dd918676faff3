#include "report/page/grid_art.hpp"

#include <map>

#include "report/page/type.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail::page {
namespace {

constexpr int sign(int x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); }

class GridArt {
 public:
  GridArt(Page& page, const Grid& grid, Page::Point corner, double cell)
      : page_(page), size_(grid.size()), corner_(corner), cell_(cell) {
    for (int row = 0; row < size_.rows; ++row) {
      for (int col = 0; col < size_.cols; ++col) {
        Tile tile = grid.at({row, col});
        squares_.push_back({tile.kind == Tile::Kind::hole ? std::string() : std::move(tile.text)});
      }
    }
  }

  void draw_outline() {
    const double pen = pen_of(cell_ / 12, 1.4);
    if (std::none_of(squares_.begin(), squares_.end(), [](const Square& square) { return square.letter.empty(); })) {
      page_.boxes.push_back({.centre = point(size_.rows / 2.0, size_.cols / 2.0),
                             .width = (size_.cols + 2 * kFrameGap) * cell_,
                             .height = (size_.rows + 2 * kFrameGap) * cell_,
                             .radius = std::min(12.0, cell_ / 2),
                             .pen = pen});
      return;
    }
    for (int row = 0; row <= size_.rows; ++row) {
      for (int col = 0; col <= size_.cols; ++col) {
        const bool open = is_open({row, col});
        if (open != is_open({row - 1, col})) page_.lines.push_back({point(row, col), point(row, col + 1), pen});
        if (open != is_open({row, col - 1})) page_.lines.push_back({point(row, col), point(row + 1, col), pen});
      }
    }
  }

  void draw_ring(const Match& match) {
    constexpr double kThickness = 0.76;  // of a cell
    constexpr double kDiagonal = 1.4142135623730951;
    const Cell step{sign(match.end.row - match.start.row), sign(match.end.col - match.start.col)};
    const int steps = take_cells(match.cells()) - 1;
    const int slope = step.row * step.col;
    const double thickness = cell_ * (slope == 0 ? kThickness + 0.04 : kThickness);
    page_.boxes.push_back(
        {.centre = point((match.start.row + match.end.row + 1) / 2.0, (match.start.col + match.end.col + 1) / 2.0),
         .width = steps * cell_ * (slope == 0 ? 1 : kDiagonal) + thickness,
         .height = thickness,
         .radius = thickness / 2,
         .pen = pen_of(cell_ / 20, 1.2),
         .degrees = slope == 0 && step.row != 0 ? 90.0 : 45.0 * slope,
         .tint = 0.13});
  }

  /// A ribbon is a tint laid over a slightly wider band of black, so it has one outline however it turns. Where paths
  /// may run diagonally it narrows between the letters, to pass their neighbours. A word starts at the white disc.
  void draw_ribbon(const std::vector<Cell>& path, bool is_narrow, bool is_spangram) {
    take_cells(path);
    const double pen = pen_of(cell_ / 20, 1.2);
    const double disc = 0.76 * cell_;
    std::vector<Page::Point> points;
    points.reserve(path.size());
    for (const Cell cell : path) points.push_back(point(cell.row + 0.5, cell.col + 0.5));
    const double tint = is_spangram ? 0.3 : 0.1;
    for (const auto& [grown, ink] : {std::pair(pen, 1.0), {-pen, tint}}) {
      page_.bands.push_back({points, (is_narrow ? 0.28 * cell_ : disc) + grown, ink});
      for (std::size_t step = 0; step < points.size() && is_narrow; ++step)
        page_.bands.push_back({{points[step]}, disc + grown, ink});
    }
    page_.bands.push_back({{points[0]}, disc + pen, 1});
    page_.bands.push_back({{points[0]}, disc - 3 * pen, 0});
  }

  /// All letters get one size, unless a few are so wide that only they are worth shrinking.
  double draw_letters(const Typeface& face, double size, bool fades_filler) {
    constexpr double kFadedInk = 0.55;
    std::map<std::string_view, double> widths;
    bool any_capital = false;
    bool any_small = false;
    for (const Square& square : squares_) {
      if (square.letter.empty() || widths.count(square.letter) != 0) continue;
      widths[square.letter] = face.width(square.letter);
      any_capital = any_capital || has_capital(square.letter);
      any_small = any_small || has_small_letter(square.letter);
    }
    const double drop = any_capital ? kCapHeight / 2 : any_small ? 0.29 : 0.33;  // from the middle to the baseline
    for (int row = 0; row < size_.rows; ++row) {
      for (int col = 0; col < size_.cols; ++col) {
        const Square& square = squares_[index_of({row, col})];
        if (square.letter.empty()) continue;
        const Page::Point middle = point(row + 0.5, col + 0.5);
        page_.texts.push_back({.text = square.letter,
                               .at = {middle.x, middle.y + drop * size},
                               .size = size / std::max(1.0, widths[square.letter] * size / (0.86 * cell_)),
                               .align = Page::Align::centre,
                               .bold = square.ringed,
                               .ink = fades_filler && !square.ringed ? kFadedInk : 1});
      }
    }
    return size;
  }

 private:
  struct Square {
    std::string letter;  // empty for a hole
    bool ringed = false;
  };

  /// No finer than a printer's finest, unless it would then blot out the letters.
  [[nodiscard]] double pen_of(double wanted, double most) const {
    return std::clamp(wanted, std::min(kLeastPen, cell_ / 10), most);
  }

  /// Returns how many there are.
  int take_cells(const std::vector<Cell>& cells) {
    for (const Cell cell : cells) {
      if (is_open(cell)) squares_[index_of(cell)].ringed = true;
    }
    return static_cast<int>(cells.size());
  }

  [[nodiscard]] Page::Point point(double row, double col) const {
    return {corner_.x + col * cell_, corner_.y + row * cell_};
  }

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    const int index = cell.row * size_.cols + cell.col;
    return static_cast<std::size_t>(index);
  }

  [[nodiscard]] bool is_open(Cell cell) const {
    return cell.row >= 0 && cell.row < size_.rows && cell.col >= 0 && cell.col < size_.cols &&
           !squares_[index_of(cell)].letter.empty();
  }

  Page& page_;
  Size size_;
  Page::Point corner_;
  double cell_;
  std::vector<Square> squares_;
};

}  // namespace

double letter_in_key(const Puzzle& puzzle, double cell, const Style& style) {
  constexpr double kMostOfCell = 0.66;  // they must clear their rings
  const bool is_tight = cell < 14 && puzzle.kind == PuzzleKind::search;
  return std::clamp(style.smallest_in_key, (is_tight ? 0.6 : 0.52) * cell, kMostOfCell * cell);
}

double draw_grid(Sheets& sheets, const Puzzle& puzzle, Page::Point corner, double cell, bool as_key) {
  const bool is_large = sheets.options.large_print;
  GridArt art(sheets.page(), puzzle.grid, corner, cell);
  art.draw_outline();
  const bool has_diagonals = puzzle.grid.topology().neighbours == Neighbours::eight;
  for (std::size_t index = 0; index < puzzle.matches.size() && as_key; ++index) {
    const Match& match = puzzle.matches[index];
    if (match.path.empty()) art.draw_ring(match);
    if (!match.path.empty()) art.draw_ribbon(match.path, has_diagonals, index == puzzle.spangram);
  }
  const double letter = as_key ? letter_in_key(puzzle, cell, sheets.style) : (is_large ? 0.74 : 0.62) * cell;
  return art.draw_letters(Typeface(sheets.options, as_key), letter, as_key && !is_large);
}

}  // namespace lexigrid::detail::page
