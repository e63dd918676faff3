#include "boggle/word_sorter.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

namespace lexigrid::detail {
namespace {

constexpr std::size_t kFewWords = 160;

/// Signed, as SSE2 compares no others. A comparison gives -1 in each lane where it holds.
using Four [[gnu::vector_size(16)]] = std::int32_t;

}  // namespace

std::span<const std::uint32_t> WordSorter::order(std::span<const WordId> words) {
  if (order_.size() < words.size()) order_.resize(words.size()), spare_order_.resize(words.size());
  if (words.size() <= kFewWords) {
    order_by_counting(words);
  } else {
    order_by_radix(words);
  }
  return {order_.data(), words.size()};
}

void WordSorter::order_by_counting(std::span<const WordId> words) {
  constexpr std::size_t kAtOnce = 16;
  static_assert(kFewWords % kAtOnce == 0);
  std::array<WordId, kFewWords> padded{};
  std::copy(words.begin(), words.end(), padded.begin());
  std::array<std::uint32_t, kFewWords> places;
  for (std::size_t first = 0; first < words.size(); first += kAtOnce) {
    std::array<Four, kAtOnce / 4> these;
    std::array<Four, kAtOnce / 4> before{};
    std::memcpy(these.data(), &padded[first], sizeof these);
    for (const WordId word : words) {
      for (std::size_t i = 0; i < these.size(); ++i) before[i] -= these[i] > static_cast<std::int32_t>(word);
    }
    std::memcpy(&places[first], before.data(), sizeof before);
  }
  for (std::uint32_t i = 0; i < words.size(); ++i) order_[places[i]] = i;
}

void WordSorter::order_by_radix(std::span<const WordId> words) {
  constexpr unsigned kDigitBits = 6;
  constexpr std::uint32_t kDigits = 1U << kDigitBits;
  const std::uint64_t last = *std::max_element(words.begin(), words.end());
  std::iota(order_.data(), order_.data() + words.size(), 0);
  for (unsigned shift = 0; last >> shift != 0; shift += kDigitBits) {
    std::array<std::uint32_t, kDigits + 1> places{};
    for (const WordId word : words) ++places[(word >> shift) % kDigits + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    for (const std::uint32_t index : std::span(order_.data(), words.size()))
      spare_order_[places[(words[index] >> shift) % kDigits]++] = index;
    order_.swap(spare_order_);
  }
}

}  // namespace lexigrid::detail
