#include "picture/lattice.hpp"

namespace lexigrid::detail {

Lattice::Lattice(const Frame& usual, const std::vector<Node>& nodes) : usual_(usual), node_at_({}, -1) {
  for (const Node& node : nodes) add(node);
}

void Lattice::add(const Node& node) {
  box_.include(node.cell);
  if (!node_at_.box().contains(node.cell)) {
    node_at_ = CellMap<int>(box_.widened(4), -1);
    for (std::size_t at = 0; at < nodes_.size(); ++at) node_at_[nodes_[at].cell] = static_cast<int>(at);
  }
  node_at_[node.cell] = static_cast<int>(nodes_.size());
  nodes_.push_back(node);
}

const Blob* Lattice::blob_at(Cell cell) const {
  const int node = node_at_.get(cell, -1);
  return node < 0 ? nullptr : &nodes_[static_cast<std::size_t>(node)].blob;
}

int Lattice::neighbours_of(Cell cell) const {
  return how_many(kAround, [&](Cell step) { return blob_at(cell + step) != nullptr; });
}

// Weighted least squares of the blobs' centres on their cells. Where the nodes are in a line, and so say nothing of
// one of the steps, a slight pull towards the usual steps decides it.
Frame Lattice::frame_at(Cell cell) const {
  constexpr int kEnough = 6;
  float total = 0, rows = 0, cols = 0, rows_rows = 0, rows_cols = 0, cols_cols = 0;
  Point centres, rows_centres, cols_centres;
  for (int reach = 3, count = 0, done = -1; count < kEnough && done < 2 * kReach; done = reach, reach *= 2) {
    for (int row = -reach; row <= reach; ++row) {
      for (int col = -reach; col <= reach; ++col) {
        const Blob* const blob = blob_at(cell + Cell{row, col});
        if (blob == nullptr || std::max(std::abs(row), std::abs(col)) <= done) continue;
        const float weight = 1 / real(2 + row * row + col * col);
        const Point centre = (blob->centre - usual_.centre) * weight;
        ++count;
        total += weight;
        rows += weight * real(row);
        cols += weight * real(col);
        rows_rows += weight * real(row * row);
        rows_cols += weight * real(row * col);
        cols_cols += weight * real(col * col);
        centres = centres + centre;
        rows_centres = rows_centres + centre * real(row);
        cols_centres = cols_centres + centre * real(col);
      }
    }
  }
  const float pull = 0.01F * total;
  rows_rows += pull - rows * rows / total;
  cols_cols += pull - cols * cols / total;
  rows_cols -= rows * cols / total;
  rows_centres = rows_centres - centres * (rows / total) + usual_.down * pull;
  cols_centres = cols_centres - centres * (cols / total) + usual_.across * pull;

  const float inverse = 1 / (rows_rows * cols_cols - rows_cols * rows_cols);
  const Point across = (cols_centres * rows_rows - rows_centres * rows_cols) * inverse;
  const Point down = (rows_centres * cols_cols - cols_centres * rows_cols) * inverse;
  return {usual_.centre + (centres - across * cols - down * rows) * (1 / total), across, down};
}

float Lattice::letter_share() const {
  std::vector<float> shares;
  for (std::size_t at = 0; at < nodes_.size(); at += 1 + nodes_.size() / 100) {
    const Frame frame = frame_at(nodes_[at].cell);
    const Point way = unit(frame.across);
    const float slant = 1 + 0.3F * std::abs(way.x * way.y);  // a letter at an angle has a larger box
    shares.push_back(nodes_[at].blob.size / slant / frame.pitch());
  }
  return median(shares);
}

Lattice Lattice::of_one_colour(int colour) const {
  std::vector<Node> nodes;
  for (const auto& [cell, blob] : nodes_) {
    const auto [row, col] = cell - Cell{0, colour};
    if ((row + col) % 2 == 0) nodes.push_back({{(row - col) / 2, (row + col) / 2}, blob});
  }
  return {{usual_.centre, usual_.across + usual_.down, usual_.down - usual_.across}, nodes};
}

Lattice Lattice::renumbered(Cell across, Cell down) const {
  std::vector<Node> nodes = nodes_;
  for (Node& node : nodes) {
    const auto [row, col] = node.cell;
    node.cell = {across.col * row - across.row * col, down.row * col - down.col * row};
  }
  const auto step = [this](Cell by) { return usual_.across * real(by.col) + usual_.down * real(by.row); };
  return {{usual_.centre, step(across), step(down)}, nodes};
}

}  // namespace lexigrid::detail
