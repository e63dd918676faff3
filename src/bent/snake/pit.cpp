#include "bent/snake/pit.hpp"

#include "grid/access.hpp"

namespace lexigrid::detail::snake {

Pit::Pit(const Mask& mask, std::size_t words, Random& random, Meter& meter)
    : mask_(mask), random_(random), meter_(meter), owners_(cell_count(mask.size), kFree), paths_(words) {}

bool Pit::is_free(Cell cell) const {
  return mask_.is_open(cell.row, cell.col) && owners_[index_of(cell, mask_.size)] == kFree;
}

std::optional<std::size_t> Pit::word_at(Cell cell) const {
  const int owner = owners_[index_of(cell, mask_.size)];
  return owner == kFree ? std::nullopt : std::optional(static_cast<std::size_t>(owner));
}

void Pit::lift(std::size_t word) {
  for (const Cell cell : paths_[word]) owners_[index_of(cell, mask_.size)] = kFree;
  paths_[word].clear();
}

int Pit::free_around(Cell cell, int reach) const {
  int count = 0;
  for (int down = -reach; down <= reach; ++down) {
    for (int across = std::abs(down) - reach; across <= reach - std::abs(down); ++across)
      count += is_free({cell.row + down, cell.col + across}) ? 1 : 0;
  }
  return count;
}

/// The best of a few free cells: the most hemmed in, or the least, so that words spread over the grid.
Cell Pit::choose_start(bool snug) {
  Cell best;
  int best_worth = std::numeric_limits<int>::min();
  for (int draws = 0, free = 0; draws < 200 && free < (snug ? 12 : 3); ++draws) {
    const Cell cell = cell_at(random_.below(owners_.size()), mask_.size);
    meter_.add(10);
    if (!is_free(cell) || free_around(cell, 1) == 1) continue;
    ++free;
    const int worth = snug ? -free_around(cell, 2) : free_around(cell, 2);
    if (worth > best_worth) best = cell, best_worth = worth;
  }
  return best;
}

bool Pit::lay(std::size_t word, std::size_t length, const Manner& manner) {
  constexpr int kStarts = 40;
  for (int start = 0; start < kStarts && meter_.spend(100); ++start) {
    int tries = 10 * static_cast<int>(length);
    if (grow(word, length, manner, choose_start(manner.snug && start < kStarts / 2), tries)) return true;
  }
  return false;
}

bool Pit::grow(std::size_t word, std::size_t length, const Manner& manner, Cell next, int& tries) {
  if (!is_free(next) || --tries < 0) return false;
  meter_.add(40);
  std::vector<Cell>& path = paths_[word];
  const Cell last = path.empty() ? next : path.back();
  path.push_back(next);
  owners_[index_of(next, mask_.size)] = static_cast<int>(word);
  if (path.size() < length) {
    const bool turns = random_.fraction() < manner.turning;
    std::vector<std::pair<double, Cell>> ways;
    for (const Cell step : manner.steps) {
      const Cell to{next.row + step.row, next.col + step.col};
      const bool is_straight = step == Cell{next.row - last.row, next.col - last.col};
      const int hemmed = manner.snug ? 2 * free_around(to, 1) : 0;
      ways.emplace_back(hemmed + (is_straight == turns ? 1 : 0) + random_.fraction(), to);
    }
    std::sort(ways.begin(), ways.end(), [](const auto& one, const auto& other) { return one.first < other.first; });
    for (const auto& way : ways) {
      if (grow(word, length, manner, way.second, tries)) return true;
    }
  } else {
    const auto reach = static_cast<int>(length) - 1;
    if (std::abs(next.row - path[0].row) != reach && std::abs(next.col - path[0].col) != reach)
      return true;  // it bends
  }
  owners_[index_of(next, mask_.size)] = kFree;
  path.pop_back();
  return false;
}

}  // namespace lexigrid::detail::snake
