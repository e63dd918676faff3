#include "wordsearch/maker/spread.hpp"

#include <numeric>

namespace lexigrid::detail::maker {
namespace {

struct Candidate {
  Spot spot;
  double merit = 0;
};

/// How full each part of the grid is, when it is cut `across` ways in both directions.
class Zones {
 public:
  Zones(const Board& board, int across)
      : board_(&board),
        across_(across),
        cells_(static_cast<std::size_t>(across) * static_cast<std::size_t>(across)),
        letters_(cells_) {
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
  [[nodiscard]] std::size_t zone_of(Place place) const {
    const Cell cell = board_->cell_of(place);
    const int zone = cell.row * across_ / board_->size().rows * across_ + cell.col * across_ / board_->size().cols;
    return static_cast<std::size_t>(zone);
  }

  const Board* board_;
  int across_;
  std::vector<int> cells_;
  std::vector<int> letters_;
};

/// Places `word`, unless that would make a stray word.
bool try_spot(Board& board, WordIndex word, Spot spot) {
  board.place(word, spot);
  if (!board.has_stray_word(spot, board.recipe().words[word].length())) return true;
  board.lift(word);
  return false;
}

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
      board.meter().add(candidates.size());
      if (try_spot(board, word, spot)) return spot;
      candidates.erase(best);
    }
  }
  return {};
}

bool place_over(Board& board, WordIndex word, Place place, Random& random) {
  const Word& wanted = board.recipe().words[word];
  std::vector<Spot> spots;
  for (const Direction direction : wanted.directions) {
    board.for_each_fit(wanted.letters, direction, {place, place}, [&](Spot spot, int /*crossings*/) {
      if ((place - spot.start) % board.step(direction) == 0) spots.push_back(spot);
      return true;
    });
  }
  random.shuffle(spots);
  return std::any_of(spots.begin(), spots.end(), [&](Spot spot) { return try_spot(board, word, spot); });
}

constexpr double worth_of_a_crossing(Level level) {
  switch (level) {
    case Level::easy: return -1;
    case Level::medium: return 0.25;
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

  Zones quarters(board, 2);
  Zones patches(board, 5);
  const std::uint64_t limit = board.meter().steps() + kFullSearch;
  for (const WordIndex word : order) {
    if (!board.meter().within(limit)) return;
    const int length = words[word].length();
    const auto placed = place_well(board, word, random, [&](Spot spot, int crossings) {
      const double crowding = quarters.crowding(spot, length) + patches.crowding(spot, length) / 2;
      return crossing_worth * crossings - crowding + kChance * random.fraction();
    });
    if (!placed) continue;
    quarters.add(*placed, length);
    patches.add(*placed, length);
  }
}

void move_word(Board& board, WordIndex word, std::optional<Place> over, Random& random) {
  const std::optional<Spot> before = board.spot_of(word);
  if (!before) return;
  board.lift(word);
  const auto anywhere = [&](Spot /*spot*/, int /*crossings*/) { return random.fraction(); };
  const bool moved = !board.left_stray_word(*before, board.recipe().words[word].length()) &&
                     ((over && place_over(board, word, *over, random)) || place_well(board, word, random, anywhere));
  if (!moved) board.place(word, *before);
}

}  // namespace lexigrid::detail::maker
