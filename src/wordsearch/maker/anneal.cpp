#include "wordsearch/maker/anneal.hpp"

namespace lexigrid::detail::maker {
namespace {

// Worth and heat are measured in cells: freeing one, by finding one more crossing, gains 1.
constexpr double kWordWorth = 10;
constexpr double kLetterWorth = 0.5;  // or long words would be the first to go, and the last to come back
constexpr double kFirstHeat = 1.7;
constexpr double kLastHeat = 0.9;
constexpr double kUnevenCost = 0.2;  // times the squared spread of the directions' counts

constexpr double kShareOfShoves = 0.85;
constexpr double kShareOfLeftOut = 0.3;  // of the shoves; the others may take any word
constexpr double kShoveNoise = 2;
constexpr std::size_t kMostLifted = 2;
constexpr std::size_t kMostLeftOutOffered = 2;

struct Placement {
  WordIndex word;
  Spot spot;

  friend bool operator==(const Placement&, const Placement&) = default;
};

/// A move makes a gap, offers it to some of the words left out and then to those it lifted, and is kept or undone.
class Annealer {
 public:
  Annealer(Board& board, bool even_directions, Random& random)
      : board_(board), words_(board.recipe().words), random_(random), uneven_cost_(even_directions ? kUnevenCost : 0) {
    for (WordIndex word = 0; word < words_.size(); ++word) {
      if (!board.spot_of(word)) left_out_.push_back(word);
    }
  }

  void move(double heat) {
    constexpr std::uint64_t kOverhead = 20;
    board_.meter().add(kOverhead);
    const double before = cost();
    lifted_.clear();
    placed_.clear();
    const Cell centre{any_below(board_.size().rows), any_below(board_.size().cols)};
    gap_ = board_.stretch_around(board_.place_of(centre));
    if (random_.fraction() >= kShareOfShoves || !shove_in()) lift_near(centre);
    refill();

    const double rise = cost() - before;
    if ((rise <= 0 || random_.accepts(rise / heat)) && !made_stray_word()) {
      for (const Placement& lifted : lifted_) left_out_.push_back(lifted.word);
      std::erase_if(left_out_, [&](WordIndex word) { return board_.spot_of(word).has_value(); });
      board_.meter().add(left_out_.size() / 4);
      return;
    }
    for (const Placement& placed : placed_) board_.lift(placed.word);
    for (const Placement& lifted : lifted_) board_.place(lifted.word, lifted.spot);
  }

 private:
  [[nodiscard]] double cost() const {
    const auto placed = static_cast<double>(board_.placed_words());
    double unevenness = -placed * placed / 8;
    for (int direction = 0; direction < 8; ++direction) {
      const int count = board_.words_running(static_cast<Direction>(direction));
      unevenness += count * count;
    }
    return uneven_cost_ * unevenness - board_.empty_cells() - kWordWorth * placed -
           kLetterWorth * board_.placed_letters();
  }

  int any_below(int bound) { return static_cast<int>(random_.below(static_cast<std::size_t>(bound))); }

  void lift(const std::vector<WordIndex>& words) {
    for (const WordIndex word : words) {
      const Spot spot = board_.spot_of(word).value_or(Spot{});
      const Place end = spot.start + (words_[word].length() - 1) * board_.step(spot.direction);
      gap_ = {std::min({gap_.first, spot.start, end}), std::max({gap_.last, spot.start, end})};
      lifted_.push_back({word, spot});
      board_.lift(word);
    }
  }

  void place(WordIndex word, Spot spot) {
    board_.place(word, spot);
    placed_.push_back({word, spot});
  }

  void lift_near(Cell centre) {
    constexpr int kMostProbes = 12;
    constexpr int kReach = 2;
    const auto near = [&](int middle, int count) {
      return std::clamp(middle + any_below(2 * kReach + 1) - kReach, 0, count - 1);
    };
    const std::size_t wanted = 1 + random_.below(kMostLifted);
    chosen_.clear();
    for (int probe = 0; probe < kMostProbes && chosen_.size() < wanted; ++probe) {
      const Cell cell{near(centre.row, board_.size().rows), near(centre.col, board_.size().cols)};
      board_.add_words_at(board_.place_of(cell), chosen_);
    }
    lift(chosen_);
  }

  /// Puts a word where it nearly fits in the gap's rows, crossing many and lifting few. False if there is no such spot.
  bool shove_in() {
    constexpr std::size_t kMostMisses = 2;
    const bool any_word = left_out_.empty() || random_.fraction() >= kShareOfLeftOut;
    const WordIndex word = any_word ? random_.below(words_.size()) : left_out_[random_.below(left_out_.size())];
    const std::vector<Letter>& letters = words_[word].letters;
    const std::optional<Spot> now = board_.spot_of(word);

    std::optional<Spot> best;
    double most = 0;
    const auto weigh = [&](Spot spot) {
      double merit = kShoveNoise * random_.fraction();
      for (int i = 0; i < words_[word].length(); ++i) {
        merit +=
            board_.letter(spot.start + i * board_.step(spot.direction)) == letters[static_cast<std::size_t>(i)] ? 1 : 0;
      }
      board_.meter().add(letters.size());
      if (spot == now || (best && merit - 1 <= most)) return true;
      in_the_way_.assign(now ? 1 : 0, word);
      if (!board_.add_words_in_the_way(letters, spot, in_the_way_)) return true;
      merit -= static_cast<double>(in_the_way_.size());
      if (best && merit <= most) return true;
      best = spot;
      most = merit;
      chosen_.swap(in_the_way_);
      return true;
    };
    for (const Direction direction : words_[word].directions) board_.scan<kMostMisses>(letters, direction, gap_, weigh);
    if (!best) return false;
    lift(chosen_);
    if (board_.crossings(letters, *best) >= 0) place(word, *best);
    return true;
  }

  void refill() {
    for (std::size_t i = 0; i < std::min(kMostLeftOutOffered, left_out_.size()); ++i) {
      std::swap(left_out_[i], left_out_[i + random_.below(left_out_.size() - i)]);
      offer(left_out_[i]);
    }
    random_.shuffle(lifted_);
    for (const Placement& lifted : lifted_) offer(lifted.word);
  }

  /// Places a word, unless it is placed, where it crosses most among the spots that reach into the gap.
  void offer(WordIndex word) {
    if (board_.spot_of(word)) return;
    std::optional<Spot> best;
    double most = 0;
    for (const Direction direction : words_[word].directions) {
      const double crowding = 2 * uneven_cost_ * board_.words_running(direction);
      board_.for_each_fit(words_[word].letters, direction, gap_, [&](Spot spot, int crossings) {
        const double merit = crossings - crowding + random_.fraction();
        if (!best || merit > most) {
          best = spot;
          most = merit;
        }
        return true;
      });
    }
    if (best) place(word, *best);
  }

  [[nodiscard]] bool made_stray_word() const {
    const auto by_placing = [&](const Placement& placed) {
      return std::find(lifted_.begin(), lifted_.end(), placed) == lifted_.end() &&
             board_.has_stray_word(placed.spot, words_[placed.word].length());
    };
    const auto by_lifting = [&](const Placement& lifted) {
      return board_.spot_of(lifted.word) != lifted.spot &&
             board_.left_stray_word(lifted.spot, words_[lifted.word].length());
    };
    return std::any_of(placed_.begin(), placed_.end(), by_placing) ||
           std::any_of(lifted_.begin(), lifted_.end(), by_lifting);
  }

  Board& board_;
  const std::vector<Word>& words_;
  Random& random_;
  double uneven_cost_;
  std::vector<WordIndex> left_out_;

  // The move in hand.
  Stretch gap_;
  std::vector<Placement> lifted_;
  std::vector<Placement> placed_;
  std::vector<WordIndex> chosen_;
  std::vector<WordIndex> in_the_way_;
};

}  // namespace

void anneal(Board& board, const Annealing& annealing, Random& random) {
  if (board.complete()) return;
  Meter& meter = board.meter();
  const std::uint64_t start = meter.steps();
  Board trial = board;
  Annealer annealer(trial, annealing.even_directions, random);
  while (!board.complete() && meter.within(start + annealing.steps)) {
    const double done = static_cast<double>(meter.steps() - start) / static_cast<double>(annealing.steps);
    annealer.move(kFirstHeat + (kLastHeat - kFirstHeat) * done);
    if (trial.placed_words() > board.placed_words()) board = trial;
  }
}

}  // namespace lexigrid::detail::maker
