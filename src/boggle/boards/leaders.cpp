#include "boggle/boards/leaders.hpp"

namespace lexigrid::detail {

Tiles Leaders::first_form(const Tiles& board) const {
  const auto alphabetically = [this](TileId left, TileId right) {
    return bag_->tile(left).text < bag_->tile(right).text;
  };
  Tiles first = board;
  Tiles form(board.size());
  // Bit 0 flips the rows, bit 1 the columns, and bit 2 transposes, which only a square can.
  for (int symmetry = 1; symmetry < (size_.rows == size_.cols ? 8 : 4); ++symmetry) {
    for (std::size_t index = 0; index < board.size(); ++index) {
      Cell cell = cell_at(index, size_);
      if ((symmetry & 1) != 0) cell.row = size_.rows - 1 - cell.row;
      if ((symmetry & 2) != 0) cell.col = size_.cols - 1 - cell.col;
      if ((symmetry & 4) != 0) std::swap(cell.row, cell.col);
      form[index] = board[index_of(cell, size_)];
    }
    if (std::lexicographical_compare(form.begin(), form.end(), first.begin(), first.end(), alphabetically))
      first = form;
  }
  return first;
}

void Leaders::offer(const Tiles& board, std::int64_t value, BoardScore score) {
  if (entries_.size() == capacity_ && value < entries_.rbegin()->value) return;
  entries_.insert({value, first_form(board), score});
  if (entries_.size() > capacity_) entries_.erase(std::prev(entries_.end()));
}

}  // namespace lexigrid::detail
