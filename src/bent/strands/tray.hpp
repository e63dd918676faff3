// A Strands board as sets of cells, a bit for each.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "grid/adjacency.hpp"
#include "grid/shape.hpp"
#include "support/budget.hpp"

namespace lexigrid::detail::strands {

using CellSet = std::uint64_t;
using Place = std::uint8_t;  ///< A cell's number, row by row.

constexpr CellSet only(std::size_t place) { return CellSet{1} << place; }
constexpr Place first_of(CellSet cells) { return static_cast<Place>(std::countr_zero(cells)); }

/// For each cell, some others.
using Links = std::array<CellSet, 64>;

/// The diagonal steps of paths. A square of four cells has the bit of its top left one.
struct Diagonals {
  CellSet falling = 0;
  CellSet rising = 0;

  Diagonals operator|(Diagonals other) const { return {falling | other.falling, rising | other.rising}; }
  friend bool operator==(Diagonals, Diagonals) = default;

  [[nodiscard]] int crossings() const { return std::popcount(falling & rising); }
  [[nodiscard]] bool cross(Diagonals other) const { return ((falling & other.rising) | (rising & other.falling)) != 0; }
};

class Tray {
 public:
  /// Throws for more than 64 cells, holes included.
  static void check_size(Size size);

  /// Of a size that passes.
  Tray(const Mask& mask, Topology topology);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] CellSet open() const { return open_; }
  [[nodiscard]] CellSet around(Place place) const { return around_[place]; }

  /// The top, the bottom, the left and the right: so `side ^ 1` is opposite.
  [[nodiscard]] CellSet side(std::size_t side) const { return sides_[side]; }

  /// Nothing for a step across or down.
  [[nodiscard]] Diagonals diagonal(Place from, Place to) const;

  /// Whether the cells reach two opposite sides.
  [[nodiscard]] bool spans(CellSet cells) const;

  /// The cells of `within` that can be reached from `seed` without leaving it.
  [[nodiscard]] CellSet region(CellSet seed, CellSet within) const;

  /// Whether taking these cells leaves a region of fewer than `least`.
  [[nodiscard]] bool walls_off(CellSet taken, int least) const;

  /// Whether the tiles of `path` can be traced on another set of cells too. `alike` gives the cells with a cell's tile.
  /// A tracing that lies within one of `excused` does not count.
  bool reads_elsewhere(std::span<const Place> path, const Links& alike, Meter& meter,
                       std::span<const CellSet> excused = {}) const;

 private:
  Size size_;
  bool has_diagonals_;
  CellSet open_ = 0;
  CellSet first_column_ = 0;
  Links around_{};
  std::array<CellSet, 4> sides_{};
};

}  // namespace lexigrid::detail::strands
