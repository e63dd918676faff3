#include "wordsearch/maker/fill.hpp"

#include "wordsearch/maker/leftovers.hpp"
#include "wordsearch/maker/spread.hpp"

namespace lexigrid::detail::maker {
namespace {

template <class Item>
const Item& any_of(const std::vector<Item>& items, Random& random) {
  return items[random.below(items.size())];
}

/// One try at filling a board whose words stay where they are.
class LooseLetters {
 public:
  LooseLetters(Board& board, Random& random)
      : board_(board),
        recipe_(board.recipe()),
        random_(random),
        setbacks_(static_cast<std::size_t>(board.last_place()) + 1) {}

  /// Returns the cells at which the message spells a stray word.
  std::vector<Place> write_message() {
    std::vector<Place> stuck;
    auto next = recipe_.message.begin();
    const Size size = board_.size();
    for (int row = 0; row < size.rows; ++row) {
      for (int i = 0; i < size.cols && next != recipe_.message.end(); ++i) {
        const Place place = board_.place_of({row, recipe_.right_to_left ? size.cols - 1 - i : i});
        if (board_.letter(place) != kEmpty) continue;
        board_.write(place, *next++);
        if (board_.has_stray_word(place)) stuck.push_back(place);
      }
    }
    for (Place place = board_.last_place(); place >= board_.first_place(); --place) {
      if (board_.letter(place) == kEmpty) to_fill_.push_back(place);
    }
    is_filler_.resize(setbacks_.size());
    for (const Place place : to_fill_) is_filler_[static_cast<std::size_t>(place)] = true;
    return stuck;
  }

  /// Writes each word of three letters or more once again, with a letter near its end changed, where there is room.
  void write_decoys() {
    const std::vector<Letter>& choices = recipe_.filler.choices;
    const auto in_filler = [&](Letter letter) { return std::binary_search(choices.begin(), choices.end(), letter); };
    for (const Word& word : recipe_.words) {
      if (word.length() < 3) continue;
      std::vector<Letter> decoy = word.letters;
      const std::size_t changed = decoy.size() - 1 - random_.below(decoy.size() > 4 ? 2 : 1);
      for (int draw = 0; draw < kDraws && decoy[changed] == word.letters[changed]; ++draw) {
        decoy[changed] = any_of(recipe_.filler.bag, random_);
      }
      if (std::all_of(decoy.begin(), decoy.end(), in_filler)) write_decoy(decoy, word.directions);
    }
  }

  /// Returns the cells that no letter suits. Before a cell is given up, the filler around it is drawn again.
  std::vector<Place> write_filler(std::uint64_t limit) {
    constexpr std::uint8_t kMostSetbacks = 6;
    std::vector<Place> stuck;
    while (!to_fill_.empty()) {
      const Place place = to_fill_.back();
      to_fill_.pop_back();
      if (board_.letter(place) != kEmpty || write_any_letter(place)) continue;
      if (!board_.meter().within(limit)) return {place};
      if (setbacks_[static_cast<std::size_t>(place)]++ == kMostSetbacks) {
        stuck.push_back(place);
        continue;
      }
      for (const int step : board_.steps()) {
        const Place neighbour = place + step;
        if (!is_written(board_.letter(neighbour)) || !is_filler_[static_cast<std::size_t>(neighbour)]) continue;
        board_.erase(neighbour);
        to_fill_.push_back(neighbour);
      }
      to_fill_.push_back(place);
    }
    return stuck;
  }

 private:
  static constexpr int kDraws = 8;

  void write_decoy(const std::vector<Letter>& decoy, const std::vector<Direction>& directions) {
    constexpr std::size_t kEnoughSpots = 1000;
    std::vector<Spot> spots;
    const std::size_t first = random_.below(directions.size());
    for (std::size_t i = 0; i < directions.size() && spots.size() < kEnoughSpots; ++i) {
      board_.for_each_fit(decoy, directions[(first + i) % directions.size()], board_.whole(), [&](Spot spot, int) {
        spots.push_back(spot);
        return true;
      });
    }
    for (int draw = 0; draw < kDraws && !spots.empty(); ++draw) {
      const Spot spot = any_of(spots, random_);
      std::vector<Place> written;
      Place place = spot.start;
      for (const Letter letter : decoy) {
        if (board_.letter(place) == kEmpty) {
          board_.write(place, letter);
          written.push_back(place);
        }
        place += board_.step(spot.direction);
      }
      if (!board_.has_stray_word(spot, static_cast<int>(decoy.size()))) return;
      for (const Place undone : written) board_.erase(undone);
    }
  }

  bool try_letter(Place place, Letter letter) {
    board_.write(place, letter);
    if (!board_.has_stray_word(place)) return true;
    board_.erase(place);
    return false;
  }

  bool try_each(Place place, const std::vector<Letter>& letters) {
    const std::size_t first = random_.below(letters.size());
    for (std::size_t i = 0; i < letters.size(); ++i) {
      if (try_letter(place, letters[(first + i) % letters.size()])) return true;
    }
    return false;
  }

  bool write_any_letter(Place place) {
    const Filler& filler = recipe_.filler;
    for (std::size_t draw = 0; draw < std::min<std::size_t>(kDraws, filler.choices.size() - 1); ++draw) {
      if (try_letter(place, any_of(filler.bag, random_))) return true;
    }
    return try_each(place, filler.choices) || try_each(place, filler.spares);
  }

  Board& board_;
  const Recipe& recipe_;
  Random& random_;
  std::vector<Place> to_fill_;
  std::vector<bool> is_filler_;         // by place: neither a word's nor the message's
  std::vector<std::uint8_t> setbacks_;  // by place
};

/// A word that touches `place`, or failing that any word.
WordIndex word_near(const Board& board, Place place, Random& random) {
  std::vector<WordIndex> near;
  for (const int step : board.steps()) board.add_words_at(place + step, near);
  return near.empty() ? random.below(board.recipe().words.size()) : any_of(near, random);
}

void drop_word(Board& board, WordIndex word) {
  const std::optional<Spot> spot = board.spot_of(word);
  if (!spot || board.placed_words() == 1) return;
  board.lift(word);
  if (board.left_stray_word(*spot, board.recipe().words[word].length())) board.place(word, *spot);
}

}  // namespace

Filling fill(Board& board, bool may_drop_words, Random& random) {
  constexpr int kMostTries = 400;
  const auto cells = static_cast<std::uint64_t>(board.last_place());
  const std::uint64_t limit = board.meter().steps() + kFullSearch / 50 + 3000 * cells;
  for (int tries = 1;; ++tries) {
    arrange_for_message(board, false, kFullSearch / 200, random);
    if (!secrets_in_message(board).empty()) return Filling::secret_in_message;
    Board filled = board;
    board.meter().add(cells);
    LooseLetters letters(filled, random);
    std::vector<Place> stuck = letters.write_message();
    const Filling failure = stuck.empty() ? Filling::filler_stuck : Filling::message_stuck;
    if (stuck.empty()) {
      if (board.recipe().level == Level::hard) letters.write_decoys();
      stuck = letters.write_filler(limit);
    }
    if (stuck.empty()) {
      board = std::move(filled);
      return Filling::done;
    }
    if (tries == kMostTries || !board.meter().within(limit)) return failure;

    if (failure == Filling::message_stuck && tries % 4 != 0) {
      // A word laid across the message breaks up what it spelled there: the HELL in HELLO.
      move_word(board, random.below(board.recipe().words.size()), stuck[0], random);
    } else {
      stuck.resize(std::min(stuck.size(), board.placed_words()));
      for (const Place place : stuck) move_word(board, word_near(board, place, random), {}, random);
    }
    if (may_drop_words && tries > kMostTries / 2) drop_word(board, word_near(board, stuck[0], random));
  }
}

}  // namespace lexigrid::detail::maker
