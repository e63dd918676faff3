#include "wordsearch/maker/spread.hpp"

#include <numeric>

namespace lexigrid::detail::maker {
namespace {

struct Candidate {
  Spot spot;
  double merit = 0;
};

/// How full each part of the grid is.
class Zones {
 public:
  explicit Zones(const Board& board) : board_(&board) {
    for (Place place = board.first_place(); place <= board.last_place(); ++place) {
      if (board.letter(place) != kHole) ++cells_[zone_of(place)];
    }
  }

  void add(Spot spot, int length) {
    for (int i = 0; i < length; ++i) ++letters_[zone_of(spot.start + i * board_->step(spot.direction))];
  }

  /// About 0 for a spot with nothing near it, and 1 for one in a full part. Its ends and middle stand for it.
  [[nodiscard]] double crowding(Spot spot, int length) const {
    double sum = 0;
    for (const int i : {0, length / 2, length - 1}) {
      const std::size_t zone = zone_of(spot.start + i * board_->step(spot.direction));
      sum += static_cast<double>(letters_[zone]) / cells_[zone];
    }
    return sum / 3;
  }

 private:
  static constexpr int kAcross = 4;
  static constexpr std::size_t kCount = std::size_t{kAcross} * kAcross;

  [[nodiscard]] std::size_t zone_of(Place place) const {
    const Cell cell = board_->cell_of(place);
    const int zone = cell.row * kAcross / board_->size().rows * kAcross + cell.col * kAcross / board_->size().cols;
    return static_cast<std::size_t>(zone);
  }

  const Board* board_;
  std::array<int, kCount> cells_{};
  std::array<int, kCount> letters_{};
};

/// Places `word` in the least used direction that takes it, at the spot with the most `merit(spot, crossings)`.
template <class Merit>
std::optional<Spot> place_well(Board& board, WordIndex word, Random& random, Merit merit) {
  constexpr std::size_t kMostWeighed = 600;  // on a large grid, those that follow a random cell
  constexpr std::size_t kMostTried = 40;
  const Word& wanted = board.recipe().words[word];
  std::vector<Direction> directions = wanted.directions;
  random.shuffle(directions);
  std::stable_sort(directions.begin(), directions.end(), [&](Direction left, Direction right) {
    return board.words_running(left) < board.words_running(right);
  });

  std::vector<Candidate> candidates;
  const auto weigh = [&](Spot spot, int crossings) {
    candidates.push_back({spot, merit(spot, crossings)});
    return candidates.size() < kMostWeighed;
  };
  for (const Direction direction : directions) {
    candidates.clear();
    const auto middle = static_cast<Place>(random.below(static_cast<std::size_t>(board.last_place())));
    const bool large = board.last_place() > static_cast<Place>(kMostWeighed);
    if (large) board.for_each_fit(wanted.letters, direction, {middle, board.last_place()}, weigh);
    board.for_each_fit(wanted.letters, direction, {0, large ? middle : board.last_place()}, weigh);
    for (std::size_t tried = 0; tried < kMostTried && !candidates.empty(); ++tried) {
      const auto best = std::max_element(candidates.begin(), candidates.end(),
                                         [](const Candidate& a, const Candidate& b) { return a.merit < b.merit; });
      const Spot spot = best->spot;
      board.effort().spend(candidates.size());
      board.place(word, spot);
      if (!board.has_stray_word(spot, wanted.length())) return spot;
      board.lift(word);
      candidates.erase(best);
    }
  }
  return {};
}

constexpr double worth_of_a_crossing(Level level) {
  switch (level) {
    case Level::easy: return -1;
    case Level::medium: return 0.2;
    case Level::hard: return 1;
  }
  return 0;
}

}  // namespace

void spread_words(Board& board, Random& random) {
  constexpr double kChance = 0.3;
  const std::vector<Word>& words = board.recipe().words;
  std::vector<WordIndex> order(words.size());
  std::iota(order.begin(), order.end(), WordIndex{0});
  random.shuffle(order);
  std::stable_sort(order.begin(), order.end(),
                   [&](WordIndex left, WordIndex right) { return words[left].length() > words[right].length(); });

  // On a grid that will be nearly full, every crossing is needed, whatever the level.
  const int letters =
      std::accumulate(words.begin(), words.end(), 0, [](int sum, const Word& word) { return sum + word.length(); });
  const bool tight = 4 * letters > 3 * board.empty_cells();
  const double crossing_worth = worth_of_a_crossing(tight ? Level::hard : board.recipe().level);

  Zones zones(board);
  const std::uint64_t limit = board.effort().spent() + Effort::kFullSearch;
  for (const WordIndex word : order) {
    if (!board.effort().within(limit)) return;
    const int length = words[word].length();
    const auto placed = place_well(board, word, random, [&](Spot spot, int crossings) {
      return crossing_worth * crossings - zones.crowding(spot, length) + kChance * random.fraction();
    });
    if (placed) zones.add(*placed, length);
  }
}

void move_word(Board& board, WordIndex word, Random& random) {
  const std::optional<Spot> before = board.spot_of(word);
  if (!before) return;
  board.lift(word);
  const bool moved = !board.left_stray_word(*before, board.recipe().words[word].length()) &&
                     place_well(board, word, random, [&](Spot, int) { return random.fraction(); });
  if (!moved) board.place(word, *before);
}

}  // namespace lexigrid::detail::maker
