#include "wordsearch/maker/leftovers.hpp"

#include <functional>

namespace lexigrid::detail::maker {
namespace {

/// Whoever rings CORN within ACORN leaves its own letters over, as they do a secret word's.
bool may_be_overlooked(const Word& word) { return word.is_secret || word.is_within_another; }

/// The words that `is_overlooked`, and that have a letter to themselves before the message ends, once for each.
template <class Test>
std::vector<WordIndex> words_in_message(const Board& board, Test is_overlooked) {
  const Recipe& recipe = board.recipe();
  const Size size = board.size();
  std::vector<WordIndex> garbling;
  std::vector<WordIndex> here;
  std::size_t left = recipe.message.size();
  for (std::size_t index = 0; left > 0 && index < cell_count(size); ++index) {
    const Cell cell = cell_at(index, size);
    const Place place = board.place_of({cell.row, recipe.right_to_left ? size.cols - 1 - cell.col : cell.col});
    left -= board.letter(place) == kEmpty ? 1 : 0;
    here.clear();
    board.add_words_at(place, here);
    if (std::all_of(here.begin(), here.end(), [&](WordIndex word) { return is_overlooked(recipe.words[word]); }))
      garbling.insert(garbling.end(), here.begin(), here.end());
    board.meter().add(1);
  }
  return garbling;
}

/// A move lifts a few words, puts each back at a spot that it likes, and is undone if that is worse.
class Arranger {
 public:
  Arranger(Board& board, bool leave_no_cells, Random& random)
      : board_(board), words_(board.recipe().words), leave_no_cells_(leave_no_cells), random_(random) {}

  [[nodiscard]] int cost() const { return cost_; }

  void move() {
    constexpr std::size_t kMostMoved = 4;
    std::vector<std::pair<WordIndex, Spot>> lifted;
    for (std::size_t count = 1 + random_.below(kMostMoved); count > 0; --count) {
      const WordIndex word = random_.below(words_.size());
      if (const std::optional<Spot> spot = board_.spot_of(word)) lifted.emplace_back(word, *spot), board_.lift(word);
    }
    board_.meter().add(words_.size());
    const auto is_put_back = [&](const std::pair<WordIndex, Spot>& one) { return put_back(one.first); };
    const auto left_a_stray = [&](const std::pair<WordIndex, Spot>& one) {
      return board_.left_stray_word(one.second, words_[one.first].length());
    };
    if (std::none_of(lifted.begin(), lifted.end(), left_a_stray) &&
        std::all_of(lifted.begin(), lifted.end(), is_put_back)) {
      if (const int now = faults(); now <= cost_) return static_cast<void>(cost_ = now);
    }
    for (const auto& [word, spot] : lifted) {
      if (board_.spot_of(word)) board_.lift(word);
    }
    for (const auto& [word, spot] : lifted) board_.place(word, spot);
  }

 private:
  [[nodiscard]] int faults() const {
    constexpr int kGarbling = 5;
    return kGarbling * static_cast<int>(words_in_message(board_, may_be_overlooked).size()) +
           (leave_no_cells_ ? cells_after_message(board_) : 0);
  }

  /// A rare direction is liked, and so is the foot of the grid for a word that may be overlooked.
  bool put_back(WordIndex index) {
    const Word& word = words_[index];
    std::optional<Spot> best;
    double most = 0;
    for (const Direction direction : word.directions) {
      board_.for_each_fit(word.letters, direction, board_.whole(), [&](Spot spot, int crossings) {
        const int row =
            board_.cell_of(std::min(spot.start, spot.start + (word.length() - 1) * board_.step(direction))).row;
        const double merit = 3 * random_.fraction() - 0.5 * board_.words_running(direction) +
                             (may_be_overlooked(word) ? row : -crossings);
        if (!best || merit > most) best = spot, most = merit;
        return true;
      });
    }
    if (best) board_.place(index, *best);
    return best && !board_.has_stray_word(*best, word.length());
  }

  Board& board_;
  const std::vector<Word>& words_;
  bool leave_no_cells_;
  Random& random_;
  int cost_ = faults();
};

}  // namespace

std::vector<WordIndex> secrets_in_message(const Board& board) {
  return words_in_message(board, std::mem_fn(&Word::is_secret));
}

int cells_after_message(const Board& board) {
  return board.empty_cells() - static_cast<int>(board.recipe().message.size());
}

void arrange_for_message(Board& board, bool leave_no_cells, std::uint64_t steps, Random& random) {
  const std::uint64_t limit = board.meter().steps() + steps;
  for (Arranger arranger(board, leave_no_cells, random); arranger.cost() > 0 && board.meter().within(limit);)
    arranger.move();
}

}  // namespace lexigrid::detail::maker
