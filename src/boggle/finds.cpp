#include "boggle/finds.hpp"

#include <algorithm>

namespace lexigrid::detail {

void Finds::reserve() {
  constexpr std::size_t kUsualWords = 1 << 13;
  list_.reserve(kUsualWords);
  cells_.reserve(16 * kUsualWords);
  speller_.folded(std::string(64, 'a'));
}

void Finds::clear() {
  list_.clear();
  cells_used_ = 0;
}

void Finds::offer(NodeId node, const CodedGrid& grid, std::span<const Cell> path, std::span<std::uint32_t> find_index) {
  const WordId word = lexicon_->word_at[node];
  if (find_index[word] >= list_.size() || list_[find_index[word]].word != word) {
    find_index[word] = static_cast<std::uint32_t>(list_.size());
    return add(node, grid, path);
  }
  Find& known = list_[find_index[word]];
  if (const std::int64_t points = points_on(node, grid, path); points > known.points) {
    known.points = points;
    keep_path(known, path);
  }
}

void Finds::append(const Finds& other) {
  for (const Find& find : other.list_) keep_path(list_.emplace_back(find), other.path(find));
}

std::span<const std::uint32_t> Finds::sorted_order() {
  words_.resize(list_.size());
  std::transform(list_.begin(), list_.end(), words_.begin(), [](const Find& find) { return find.word; });
  return sorter_.order(words_);
}

}  // namespace lexigrid::detail
