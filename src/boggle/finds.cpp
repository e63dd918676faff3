#include "boggle/finds.hpp"

#include <array>
#include <numeric>

namespace lexigrid::detail {

void Finds::reserve() {
  constexpr std::size_t kUsualWords = 1 << 13;
  list_.reserve(kUsualWords);
  cells_.reserve(8 * kUsualWords);
  speller_.folded(std::string(64, 'a'));
}

void Finds::clear() {
  list_.clear();
  cells_.clear();
}

void Finds::offer(NodeId node, const CodedGrid& grid, std::span<const Cell> path, std::span<std::uint32_t> places) {
  const WordId word = lexicon_->word_at[node];
  if (places[word] >= list_.size() || list_[places[word]].word != word) {
    places[word] = static_cast<std::uint32_t>(list_.size());
    return add(node, grid, path);
  }
  Find& known = list_[places[word]];
  if (const std::int64_t points = points_on(node, grid, path); points > known.points) {
    known = {word, static_cast<std::uint32_t>(cells_.size()), points, static_cast<std::uint8_t>(path.size()),
             known.letters};
    cells_.insert(cells_.end(), path.begin(), path.end());
  }
}

void Finds::append(const Finds& other) {
  for (Find find : other.list_) {
    find.path_start += static_cast<std::uint32_t>(cells_.size());
    list_.push_back(find);
  }
  cells_.insert(cells_.end(), other.cells_.begin(), other.cells_.end());
}

// A radix sort: on a dice board, a comparison sort's mispredicted branches would cost as much as the whole search.
std::span<const std::uint32_t> Finds::sorted_order() {
  constexpr unsigned kDigitBits = 6;
  constexpr std::uint32_t kDigits = 1U << kDigitBits;
  order_.resize(list_.size());
  spare_order_.resize(list_.size());
  std::iota(order_.begin(), order_.end(), 0);
  for (unsigned shift = 0; (std::uint64_t{lexicon_->size()} - 1) >> shift != 0; shift += kDigitBits) {
    std::array<std::uint32_t, kDigits + 1> places{};
    for (const Find& find : list_) ++places[(find.word >> shift) % kDigits + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    for (const std::uint32_t index : order_) spare_order_[places[(list_[index].word >> shift) % kDigits]++] = index;
    order_.swap(spare_order_);
  }
  return order_;
}

}  // namespace lexigrid::detail
