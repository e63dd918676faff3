#include "dictionary/string_table.hpp"

#include <array>
#include <numeric>
#include <span>

namespace lexigrid::detail {
namespace {

/// A radix sort, as comparing would fetch each string many times, and mispredict.
struct Sorter {
  const StringTable& strings;
  std::vector<std::uint32_t> spare;
  std::vector<std::uint16_t> keys;

  /// These strings agree in their first `depth` bytes.
  void sort(std::span<std::uint32_t> order, std::size_t depth) {
    constexpr std::size_t kFew = 16;
    constexpr std::size_t kDeepest = 64;
    const auto before = [&](std::uint32_t left, std::uint32_t right) {
      const int sign = strings[left].substr(depth).compare(strings[right].substr(depth));
      return sign != 0 ? sign < 0 : left < right;
    };
    if (order.size() <= kFew || depth == kDeepest) return std::sort(order.begin(), order.end(), before);

    std::array<std::uint32_t, 258> ends{};  // by key: 0 for a string that ends here, or else 1 + its byte
    for (std::size_t i = 0; i < order.size(); ++i) {
      const std::string_view text = strings[order[i]];
      keys[i] = depth < text.size() ? static_cast<std::uint8_t>(text[depth]) + 1 : 0;
      ++ends[keys[i] + 1U];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    for (std::size_t i = 0; i < order.size(); ++i) spare[ends[keys[i]]++] = order[i];
    std::copy_n(spare.begin(), order.size(), order.begin());
    for (std::size_t key = 1; ends[key - 1] < order.size(); ++key) {
      if (ends[key] - ends[key - 1] > 1) sort(order.subspan(ends[key - 1], ends[key] - ends[key - 1]), depth + 1);
    }
  }
};

}  // namespace

std::vector<std::uint32_t> StringTable::sorted_order() const {
  std::vector<std::uint32_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  const auto before = [this](std::uint32_t left, std::uint32_t right) { return (*this)[left] < (*this)[right]; };
  if (!std::is_sorted(order.begin(), order.end(), before))
    Sorter{*this, order, std::vector<std::uint16_t>(size())}.sort(order, 0);
  return order;
}

}  // namespace lexigrid::detail
