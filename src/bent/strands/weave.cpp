#include "bent/strands/weave.hpp"

#include <bitset>

namespace lexigrid::detail::strands {
namespace {

/// For each number of steps, the cells of `within` from which so many or fewer reach `goal`.
std::array<CellSet, 64> nearness_to(CellSet goal, CellSet within, const Tray& tray) {
  std::array<CellSet, 64> near{goal & within};
  for (std::size_t steps = 1; steps < near.size(); ++steps) {
    near[steps] = near[steps - 1];
    for (CellSet edge = near[steps - 1] & ~(steps > 1 ? near[steps - 2] : 0); edge != 0; edge &= edge - 1)
      near[steps] |= tray.around(first_of(edge)) & within;
  }
  return near;
}

}  // namespace

Weave::Weave(const Tray& tray, std::vector<int> lengths, Random& random, Meter& meter)
    : paths(lengths.size()), tray_(&tray), lengths_(std::move(lengths)), random_(&random), meter_(&meter) {}

int Weave::shortest_span(const Tray& tray) {
  int shortest = 65;
  for (const std::size_t side : {0U, 2U}) {
    const std::array near = nearness_to(tray.side(side), tray.open(), tray);
    const auto is_short = [&](CellSet cells) { return (cells & tray.side(side ^ 1)) == 0; };
    shortest = std::min(shortest, 1 + static_cast<int>(std::count_if(near.begin(), near.end(), is_short)));
  }
  return shortest;
}

bool Weave::lay_again(std::vector<std::size_t> words) {
  const std::vector<std::vector<Place>> before = paths;
  for (const std::size_t word : words) paths[word].clear();
  CellSet free = tray_->open();
  Diagonals diagonals;
  for (const std::vector<Place>& path : paths) {
    for (std::size_t step = 0; step < path.size(); ++step) {
      free &= ~only(path[step]);
      if (step != 0) diagonals = diagonals | tray_->diagonal(path[step - 1], path[step]);
    }
  }
  random_->shuffle(words);
  if (const auto first = std::find(words.begin(), words.end(), 0U); first != words.end())
    std::iter_swap(words.begin(), first);
  if (lay_in_turn(words, free, diagonals)) return true;
  paths = before;
  return false;
}

bool Weave::lay_in_turn(std::span<const std::size_t> words, CellSet free, Diagonals diagonals) {
  constexpr int kWalks = 25;
  if (words.empty()) return true;
  for (int walked = 0; walked < kWalks && meter_->spend(200); ++walked) {
    CellSet left = free;
    Diagonals taken = diagonals;
    if (walk(words[0], left, taken) && can_be_shared_out(left, words.subspan(1)))
      return lay_in_turn(words.subspan(1), left, taken);
  }
  return false;
}

bool Weave::can_be_shared_out(CellSet free, std::span<const std::size_t> words) const {
  std::bitset<64 + 1> sums = 1;
  for (const std::size_t word : words) sums |= sums << static_cast<std::size_t>(lengths_[word]);
  for (CellSet part = 0; free != 0; free &= ~part) {
    part = tray_->region(only(first_of(free)), free);
    if (!sums[static_cast<std::size_t>(std::popcount(part))]) return false;
  }
  return true;
}

bool Weave::walk(std::size_t word, CellSet& free, Diagonals& diagonals) {
  const std::size_t side = random_->below(4);
  const bool must_span = word == 0;
  const std::array near = nearness_to(must_span ? tray_->side(side ^ 1) : free, free, *tray_);
  std::vector<Place>& path = paths[word];
  path.clear();
  CellSet choices = must_span ? tray_->side(side) : free;
  for (auto steps_left = static_cast<std::size_t>(lengths_[word]); steps_left-- > 0;) {
    choices &= near[steps_left] & free;
    meter_->add(30);
    if (choices == 0) return false;
    const Place place = choose(choices, must_span ? 0 : free);  // or it would keep to an edge
    if (!path.empty()) diagonals = diagonals | tray_->diagonal(path.back(), place);
    path.push_back(place);
    free &= ~only(place);
    choices = tray_->around(place);
    for (CellSet rest = choices; rest != 0; rest &= rest - 1) {
      if (tray_->diagonal(place, first_of(rest)).cross(diagonals)) choices &= ~only(first_of(rest));
    }
  }
  if (must_span ? side % 2 != 0 && random_->below(4) != 0 : random_->below(2) != 0)
    std::reverse(path.begin(), path.end());  // a spangram mostly reads rightward or downward
  return true;
}

/// It leans to the cells with the fewest free ones around them, which would be the first to be cut off.
Place Weave::choose(CellSet choices, CellSet free) {
  constexpr double kWhim = 5;
  Place best = 0;
  for (double least = 100; choices != 0; choices &= choices - 1) {
    const double room = std::popcount(tray_->around(first_of(choices)) & free) + kWhim * random_->fraction();
    if (room < least) least = room, best = first_of(choices);
  }
  return best;
}

}  // namespace lexigrid::detail::strands
