// Blobs that stand in rows and columns.
#pragma once

#include <vector>

#include "picture/blobs.hpp"

namespace lexigrid::detail {

class Lattice {
 public:
  struct Node {
    Cell cell;
    Blob blob;
  };

  /// The cell that it grows from is (0, 0), and no other is farther off than this.
  static constexpr int kReach = 110;

  /// `usual` is the frame at that cell.
  Lattice(const Frame& usual, const std::vector<Node>& nodes);

  void add(const Node& node);

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const Box& box() const { return box_; }

  /// Null if the cell has none.
  [[nodiscard]] const Blob* blob_at(Cell cell) const;
  [[nodiscard]] int neighbours_of(Cell cell) const;

  /// Where a cell should be, going by the nodes near it. Being local, it follows perspective, a curl or a fold.
  [[nodiscard]] Frame frame_at(Cell cell) const;

  /// The usual letter's size, as a share of the pitch.
  [[nodiscard]] float letter_share() const;

  /// The same blobs, numbered as if these steps led to the next column and the next row.
  [[nodiscard]] Lattice renumbered(Cell across, Cell down) const;
  [[nodiscard]] Lattice turned() const { return renumbered({1, 0}, {0, -1}); }

  /// The blobs on the black or the white squares of a chessboard, whose diagonals are then the rows and columns.
  [[nodiscard]] Lattice of_one_colour(int colour) const;

 private:
  Frame usual_;
  std::vector<Node> nodes_;
  Box box_;
  CellMap<int> node_at_;  // -1 for none; it is wider than `box_`, so that it is seldom made again
};

}  // namespace lexigrid::detail
