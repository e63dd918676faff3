#include "boggle/finds.hpp"

#include <array>
#include <numeric>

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

void Finds::offer(NodeId node, const CodedGrid& grid, std::span<const Cell> path, std::span<std::uint32_t> places) {
  const WordId word = lexicon_->word_at[node];
  if (places[word] >= list_.size() || list_[places[word]].word != word) {
    places[word] = static_cast<std::uint32_t>(list_.size());
    return add(node, grid, path);
  }
  Find& known = list_[places[word]];
  if (const std::int64_t points = points_on(node, grid, path); points > known.points) {
    known.points = points;
    keep_path(known, path);
  }
}

void Finds::append(const Finds& other) {
  for (const Find& find : other.list_) keep_path(list_.emplace_back(find), other.path(find));
}

// On a dice board, a comparison sort's mispredicted branches would cost as much as the whole search. So a few words are
// placed by counting those before each, which vectorizes, and many by a radix sort.
std::span<const std::uint32_t> Finds::sorted_order() {
  constexpr unsigned kDigitBits = 6;
  constexpr std::uint32_t kDigits = 1U << kDigitBits;
  order_.resize(list_.size());
  if (std::array<std::int32_t, 256> words{}; list_.size() <= words.size()) {
    const std::size_t count = list_.size();
    const std::size_t padded = (count + 15) / 16 * 16;
    for (std::size_t i = 0; i < count; ++i) words[i] = static_cast<std::int32_t>(list_[i].word) + 1;
    for (std::uint32_t i = 0; i < count; ++i) {
      std::uint32_t later = 0;
#pragma GCC unroll 4
      for (std::size_t j = 0; j < padded; ++j) later += words[j] > words[i] ? 1U : 0U;
      order_[count - 1 - later] = i;
    }
    return order_;
  }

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
