// Time to a record: `best` against plain annealing on the textbook solver, on one thread. Each round has a new seed.
#include <cmath>
#include <stdexcept>

#include "contest.hpp"
#include "inputs.hpp"

namespace lexigrid::bench {
namespace {

/// Changes a letter or swaps two, cools in a straight line, and starts again until it gets there.
std::string anneal_plainly(Textbook& solver, std::size_t cells, std::int64_t target, detail::Random& random) {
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
      if (points >= target) return trial;
      const double temperature = (0.6 - 0.4 * step / steps) / static_cast<double>(cells);
      const auto trial_score = static_cast<double>(points + 1);
      if (random.fraction() < std::pow(trial_score / score, 1 / temperature)) board = trial, score = trial_score;
    }
  }
}

Grid board_of(const std::string& letters) { return Grid::parse(letters, Rules().grid_options()); }

/// With a plain q for Qu.
std::string letters_of(const Grid& board) {
  std::string letters;
  for (int cell = 0; cell < board.rows() * board.cols(); ++cell) {
    const Tile tile = board.at({cell / board.cols(), cell % board.cols()});
    letters += static_cast<char>(tile.text.front() - 'A' + 'a');
  }
  return letters;
}

/// The target is what ENABLE2K's record board scores with the list in use. Each side's board is scored by the other
/// side's solver.
Round race(const Words& words, const std::string& record) {
  const auto textbook = std::make_shared<Textbook>(words.list, true);
  const auto solver = std::make_shared<BoggleSolver>(words.dictionary);
  const std::int64_t target = textbook->solve_boggle(record).score;
  const auto require_target = [target](std::int64_t score) {
    if (score < target) throw std::runtime_error(fmt::format("a board said to reach {} scores {}", target, score));
    return target;
  };
  const Size size = board_of(record).size();
  BestOptions options{.size = size, .target = target};
  const auto product = [=, &words]() mutable {
    ++options.seed;
    const Grid found = find_best_boards(words.dictionary, options).boards.at(0).grid;
    return require_target(textbook->solve_boggle(letters_of(found)).score);
  };
  const auto baseline = [=, random = detail::Random(5)]() mutable {
    return require_target(solver->score(board_of(anneal_plainly(*textbook, record.size(), target, random))).score);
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
