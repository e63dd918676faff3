#include "report/page/sample.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "report/page/type.hpp"
#include "text/casing.hpp"

namespace lexigrid::detail::page {
namespace {

constexpr std::array<std::uint32_t, 5> kMarkers{0xFFD166, 0x8EE3C8, 0xFFA8B6, 0x9CD3FF, 0xD5B8FF};

struct Sample {
  const Puzzle* puzzle = nullptr;
  Cell first;
  Size size;
  std::vector<std::vector<Cell>> words;
  int merit = 0;
};

/// It has more merit for long words that run in different directions, and less for holes.
Sample sample_at(const Puzzle& puzzle, Cell first, Size size) {
  Sample sample{&puzzle, first, size};
  const auto is_inside = [&](Cell cell) {
    return cell.row >= first.row && cell.row < first.row + size.rows && cell.col >= first.col &&
           cell.col < first.col + size.cols;
  };
  std::array<int, 8> running{};
  for (std::size_t index = 0; index < puzzle.matches.size() && sample.words.size() < kMarkers.size(); ++index) {
    const Match& match = puzzle.matches[index];
    if (!is_inside(match.start) || !is_inside(match.end) || (index < puzzle.secret.size() && puzzle.secret[index]))
      continue;
    const std::vector<Cell> cells = match.cells();
    if (!std::all_of(cells.begin(), cells.end(), is_inside)) continue;
    const bool reads_forward = match.direction >= Direction::NE && match.direction <= Direction::S;
    sample.merit +=
        match.length + (reads_forward ? 6 : 0) + (running.at(static_cast<std::size_t>(match.direction))++ == 0 ? 3 : 0);
    sample.words.push_back(cells);
  }
  for (int index = 0; index < size.rows * size.cols; ++index)
    sample.merit -=
        puzzle.grid.at({first.row + index / size.cols, first.col + index % size.cols}).kind == Tile::Kind::hole ? 3 : 0;
  return sample;
}

Sample best_sample(const std::vector<Puzzle>& puzzles) {
  constexpr std::size_t kMostPuzzles = 30;
  constexpr int kSide = 9;
  constexpr int kFarthest = 20;
  std::optional<Sample> best;
  for (const Puzzle& puzzle : std::span(puzzles).first(std::min(puzzles.size(), kMostPuzzles))) {
    const Size size{std::min(puzzle.grid.rows(), kSide), std::min(puzzle.grid.cols(), kSide)};
    for (int row = 0; row <= std::min(puzzle.grid.rows() - size.rows, kFarthest); ++row) {
      for (int col = 0; col <= std::min(puzzle.grid.cols() - size.cols, kFarthest); ++col) {
        if (Sample sample = sample_at(puzzle, {row, col}, size); !best || sample.merit > best->merit)
          best = std::move(sample);
      }
    }
  }
  return best.value_or(Sample{});
}

}  // namespace

void put_sample(const std::vector<Puzzle>& puzzles, double height, std::uint32_t letters_colour, Sheets& sheets) {
  constexpr double kBorder = 0.7;  // of a cell, on both sides together
  const Sample sample = best_sample(puzzles);
  const Size size = sample.size;
  const double cell = std::min(0.92 * sheets.width / (size.cols + kBorder), height / (size.rows + kBorder));
  const Page::Point middle{sheets.width / 2, sheets.y + height / 2};
  const auto centre_of = [&](Cell one) {
    return Page::Point{middle.x + (one.col - sample.first.col - (size.cols - 1) / 2.0) * cell,
                       middle.y + (one.row - sample.first.row - (size.rows - 1) / 2.0) * cell};
  };
  Page& page = sheets.page();
  page.boxes.push_back(
      {middle, (size.cols + kBorder) * cell, (size.rows + kBorder) * cell, cell / 2, 0, 0, 1, 0xFFFFFF});
  for (std::size_t word = 0; word < sample.words.size(); ++word) {
    const std::vector<Cell>& cells = sample.words[word];
    for (std::size_t step = 1; step < cells.size(); ++step) {
      const Page::Point from = centre_of(cells[step - 1]);
      const Page::Point to = centre_of(cells[step]);
      const int slope = (cells[step].row - cells[step - 1].row) * (cells[step].col - cells[step - 1].col);
      const double thickness = 0.78 * cell;
      page.boxes.push_back({{(from.x + to.x) / 2, (from.y + to.y) / 2},
                            cell * (slope == 0 ? 1 : std::numbers::sqrt2) + thickness,
                            thickness,
                            thickness / 2,
                            0,
                            cells[step].col == cells[step - 1].col ? 90.0 : 45.0 * slope,
                            1,
                            kMarkers.at(word)});
    }
  }
  for (int index = 0; index < size.rows * size.cols; ++index) {
    const Cell one{sample.first.row + index / size.cols, sample.first.col + index % size.cols};
    const Tile tile = sample.puzzle->grid.at(one);
    if (tile.kind == Tile::Kind::hole) continue;
    const double letter = std::min(0.56, 0.8 / Typeface(sheets.options, true).width(tile.text)) * cell;
    const Page::Point centre = centre_of(one);
    page.texts.push_back({tile.text,
                          {centre.x, centre.y + (has_small_letter(tile.text) ? 0.29 : kCapHeight / 2) * letter},
                          letter,
                          Page::Align::centre,
                          true,
                          1,
                          letters_colour});
  }
  sheets.y += height;
}

}  // namespace lexigrid::detail::page
