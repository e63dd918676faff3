// The prices are the dual of the linear relaxation, found by iterative scaling. A piece has the weight
// exp(-excess / temperature), and each price in turn is set so that the weights of its pieces add up to what a cover
// needs. Squaring the weights halves the temperature. Rounding can make the prices worse, but never a result wrong.
#include "bent/strands/prices.hpp"

#include <cmath>

namespace lexigrid::detail::strands {
namespace {

/// One thing that a cover needs, and the pieces that have it.
struct Need {
  std::vector<std::uint32_t> pieces;
  double count = 1;
};

std::vector<Need> needs_of(const std::vector<Piece>& pieces, const Goal& goal) {
  std::vector<Need> needs(2 * 64 + 1);
  for (std::uint32_t index = 0; index < pieces.size(); ++index) {
    const Piece& piece = pieces[index];
    for (CellSet cells = piece.cells; cells != 0; cells &= cells - 1) needs[first_of(cells)].pieces.push_back(index);
    for (Roles roles = piece.roles; roles != 0; roles &= roles - 1)
      needs[64U + first_of(roles)].pieces.push_back(index);
    if (goal.answers) needs.back().pieces.push_back(index);
  }
  needs.back().count = goal.answers.value_or(0);
  std::erase_if(needs, [](const Need& need) { return need.pieces.empty(); });
  return needs;
}

/// By need. It takes its own copy of them, from which it drops the pieces that have come to weigh nothing.
std::vector<double> prices_for(const std::vector<Piece>& pieces, std::vector<Need> needs, Meter& meter) {
  constexpr double kLeastTotal = 1e-30;
  constexpr double kLeastWeight = 1e-12;
  constexpr int kHalvings = 3;
  constexpr int kSweeps = 6;  // and so many more each time, as fewer pieces are left
  double temperature = 200;
  std::vector<double> prices(needs.size());
  std::vector<double> weights(pieces.size());
  for (std::size_t index = 0; index < pieces.size(); ++index)
    weights[index] = std::exp(-pieces[index].cost / temperature);
  for (int halving = 0; halving <= kHalvings; ++halving, temperature /= 2) {
    for (int sweep = 0; sweep < kSweeps * (halving + 1); ++sweep) {
      for (std::size_t index = 0; index < needs.size() && meter.spend(needs[index].pieces.size()); ++index) {
        double total = 0;
        for (const std::uint32_t piece : needs[index].pieces) total += weights[piece];
        if (total < kLeastTotal) continue;
        const double factor = needs[index].count / total;
        for (const std::uint32_t piece : needs[index].pieces) weights[piece] *= factor;
        prices[index] += temperature * std::log(factor);
      }
    }
    for (double& weight : weights) weight = weight * weight < kLeastWeight ? 0 : weight * weight;
    for (Need& need : needs) std::erase_if(need.pieces, [&](std::uint32_t piece) { return weights[piece] == 0; });
  }
  return prices;
}

}  // namespace

std::vector<Cost> excesses_of(const std::vector<Piece>& pieces, const Goal& goal, Meter& meter) {
  constexpr double kDearest = 100'000;  // where no cover exists, prices grow without end
  const std::vector<Need> needs = needs_of(pieces, goal);
  const std::vector<double> prices = prices_for(pieces, needs, meter);
  std::vector<Cost> excesses(pieces.size());
  for (std::size_t index = 0; index < pieces.size(); ++index) excesses[index] = pieces[index].cost;
  const auto charge = [&](const Need& need, Cost price) {
    for (const std::uint32_t piece : need.pieces) excesses[piece] -= price;
  };
  for (std::size_t index = 0; index < needs.size(); ++index)
    charge(needs[index], static_cast<Cost>(std::clamp(prices[index], -kDearest, kDearest)));
  // Each price then moves until one of its pieces has no excess. The first round also leaves none below that.
  for (int round = 0; round < 2; ++round) {
    for (std::size_t index = needs.size(); index-- > 0;) {
      Cost least = std::numeric_limits<Cost>::max();
      for (const std::uint32_t piece : needs[index].pieces) least = std::min(least, excesses[piece]);
      charge(needs[index], least);
    }
  }
  return excesses;
}

}  // namespace lexigrid::detail::strands
