// Time to a record: `best` against plain annealing on the textbook solver, on one thread. Each round has a new seed.
#include <cmath>

#include "contest.hpp"
#include "inputs.hpp"

namespace lexigrid::bench {
namespace {

/// Changes a letter or swaps two, cools in a straight line, and starts again until it gets there.
void anneal_plainly(Textbook& solver, std::size_t cells, std::int64_t target, detail::Random& random) {
  const auto steps = static_cast<int>(1000 * cells);
  while (true) {
    std::string board(cells, ' ');
    for (char& letter : board) letter = any_letter(random);
    double score = 1;
    for (int step = 0; step < steps; ++step) {
      std::string trial = board;
      char& letter = trial[random.below(cells)];
      if (random.below(2) == 0) {
        letter = any_letter(random);
      } else {
        std::swap(letter, trial[random.below(cells)]);
      }
      const std::int64_t points = solver.solve_boggle(trial).score;
      if (points >= target) return;
      const double temperature = (0.6 - 0.4 * step / steps) / static_cast<double>(cells);
      const auto trial_score = static_cast<double>(points + 1);
      if (random.fraction() < std::pow(trial_score / score, 1 / temperature)) board = trial, score = trial_score;
    }
  }
}

/// The target is what ENABLE2K's record board scores with the list in use.
Round race(const Words& words, const std::string& record) {
  const Grid board = Grid::parse(record, Rules().grid_options());
  const std::int64_t target = BoggleSolver(words.dictionary).score(board).score;
  const auto product = [&words, options = BestOptions{.size = board.size(), .target = target}]() mutable {
    ++options.seed;
    return std::min(find_best_boards(words.dictionary, options).boards.at(0).score, *options.target);
  };
  const auto baseline = [solver = std::make_shared<Textbook>(words.list, true), random = detail::Random(5),
                         cells = record.size(), target]() mutable {
    anneal_plainly(*solver, cells, target, random);
    return target;
  };
  return {product, baseline};
}

}  // namespace

void add_record_contests(const Words& words, std::vector<Contest>& contests) {
  contests.push_back(
      {"record3", "reach the 3x3 record", "annealing on textbook", [&] { return race(words, "streaedlp"); }});
  contests.push_back(
      {"record4", "reach the 4x4 record", "annealing on textbook", [&] { return race(words, "perslatgsineters"); }});
}

}  // namespace lexigrid::bench
