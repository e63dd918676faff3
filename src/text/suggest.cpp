#include "text/suggest.hpp"

#include <numeric>

#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

std::string bare_name(std::string_view name) {
  constexpr std::size_t kLongest = 40;
  std::string bare = ascii_lowercase(name.substr(0, kLongest));
  std::erase_if(bare, [](char c) { return c == '-' || c == '_'; });
  return bare;
}

/// The fewest letters added, dropped, changed or swapped with a neighbour that turn one into the other.
std::size_t slips_between(std::string_view from, std::string_view to) {
  std::vector table(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  std::iota(table[0].begin(), table[0].end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    table[i][0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      table[i][j] = std::min(
          {table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

}  // namespace

std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  const std::string given = bare_name(typed);
  std::string nearest;
  std::size_t fewest = std::max<std::size_t>(1, (given.size() + 1) / 3) + 1;
  for (const std::string& name : names) {
    const std::string bare = bare_name(name);
    const bool one_begins_the_other = given.size() >= 3 && (bare.starts_with(given) || given.starts_with(bare));
    const std::size_t slips = std::min(slips_between(given, bare), one_begins_the_other ? 1 : fewest);
    if (slips >= fewest) continue;
    fewest = slips;
    nearest = name;
  }
  return nearest;
}

}  // namespace lexigrid::detail
