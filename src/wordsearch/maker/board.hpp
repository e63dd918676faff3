// A puzzle in the making.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "dictionary/trie.hpp"
#include "grid/shape.hpp"
#include "support/budget.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail::maker {

/// A cell's number. Rows lie end to end with a hole before each, and a row of holes above and below, so a line is a
/// fixed step and always ends at a hole.
using Place = int;

/// A word's place in `Recipe::words`.
using WordIndex = std::size_t;

struct Spot {
  Place start = 0;
  Direction direction = Direction::E;

  friend bool operator==(Spot, Spot) = default;
};

/// The places from `first` to `last`: a band of rows.
struct Stretch {
  Place first = 0;
  Place last = 0;
};

/// The grid, with the words placed so far and any loose letters (message, decoys, filler) between them.
///
/// A word owns the links between its neighbouring cells, and no link has two owners. So words in one line share at most
/// an end cell, RAIN never lies on RAINBOW, and a run of letters is inside a word just if its end links are that
/// word's.
class Board {
 public:
  Board(const Recipe& recipe, const Mask& mask, Meter& meter);

  [[nodiscard]] const Recipe& recipe() const { return *recipe_; }
  [[nodiscard]] Meter& meter() const { return *meter_; }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Place place_of(Cell cell) const { return (cell.row + 1) * stride_ + cell.col + 1; }
  [[nodiscard]] Cell cell_of(Place place) const { return {place / stride_ - 1, place % stride_ - 1}; }
  [[nodiscard]] Place first_place() const { return stride_ + 1; }
  [[nodiscard]] Place last_place() const { return (size_.rows + 1) * stride_ - 1; }
  [[nodiscard]] Stretch whole() const { return {first_place(), last_place()}; }
  [[nodiscard]] int step(Direction direction) const { return steps_[static_cast<std::size_t>(direction)]; }
  [[nodiscard]] const std::array<int, 8>& steps() const { return steps_; }

  /// As many places around this one as one step of a scan covers: all of a small grid, and a few rows of a large one.
  [[nodiscard]] Stretch stretch_around(Place place) const {
    const Place first = std::max(first_place(), std::min(place - kBlock / 2, last_place() + 1 - kBlock));
    return {first, first + kBlock - 1};
  }

  [[nodiscard]] Letter letter(Place place) const { return at(place).letter; }
  [[nodiscard]] bool in_a_word(Place place) const { return at(place).words != 0; }
  [[nodiscard]] int empty_cells() const { return empty_cells_; }

  [[nodiscard]] const std::optional<Spot>& spot_of(WordIndex word) const { return spots_[word]; }
  [[nodiscard]] std::size_t placed_words() const { return placed_words_; }
  [[nodiscard]] int placed_letters() const { return placed_letters_; }
  [[nodiscard]] bool complete() const { return placed_words_ + hopeless_words_ == spots_.size(); }
  void give_up_on(std::size_t words) { hopeless_words_ = words; }
  [[nodiscard]] int words_running(Direction direction) const { return running_[static_cast<std::size_t>(direction)]; }

  /// Appends the words that pass through `place` and are not yet in `words`.
  void add_words_at(Place place, std::vector<WordIndex>& words) const;

  /// Appends, in the same way, the words that keep `letters` from `spot`. False if a hole does.
  bool add_words_in_the_way(std::span<const Letter> letters, Spot spot, std::vector<WordIndex>& words) const;

  /// How many of `letters` are at `spot` already; negative if they cannot go there, or would crowd out the message.
  [[nodiscard]] int crossings(std::span<const Letter> letters, Spot spot) const;

  /// `spot` is one that `for_each_fit` gave, or where the word lay before.
  void place(WordIndex word, Spot spot);
  void lift(WordIndex word);

  /// Puts a loose letter in an empty cell, and takes it out again.
  void write(Place place, Letter letter);
  void erase(Place place);

  /// Calls `visit(spot, crossings)`, while it returns true, for each spot where `letters` can go, of those that reach
  /// into `stretch`.
  template <class Visit>
  void for_each_fit(std::span<const Letter> letters, Direction direction, Stretch stretch, Visit visit) const {
    scan<0>(letters, direction, stretch, [&](Spot spot) {
      const int shared = crossings(letters, spot);
      return shared < 0 || visit(spot, shared);
    });
  }

  /// Likewise calls `visit(spot)` for each spot at which no more than about `Misses` cells are in the way.
  template <std::size_t Misses, class Visit>
  void scan(std::span<const Letter> letters, Direction direction, Stretch stretch, Visit visit) const;

  /// True if a listed or blocked word reads through `place`, other than inside a placed word.
  [[nodiscard]] bool has_stray_word(Place place) const;

  /// The same, for any of the `length` cells of a spot.
  [[nodiscard]] bool has_stray_word(Spot spot, int length) const;

  /// For a spot that a word was lifted from: true if the words that crossed it still spell a word that lay inside it.
  [[nodiscard]] bool left_stray_word(Spot spot, int length) const;

 private:
  static constexpr std::size_t kLanes = 4;
  static constexpr int kBlock = 64 * kLanes;  // the starts tested at once: all those of a 15x15 grid
  static constexpr Letter kLetterSets = 64;   // a large alphabet shares them, and `crossings` tells its letters apart
  static constexpr std::uint16_t kNoOwner = 0xFFFF;
  using Block = std::array<std::uint64_t, kLanes>;

  struct Square {
    Letter letter = kHole;
    std::uint16_t words = 0;             // how many pass through
    std::uint16_t lone_word = kNoOwner;  // a word of one letter, which has no link to own, owns its cell
    std::array<std::uint16_t, 4> owners{kNoOwner, kNoOwner, kNoOwner,
                                        kNoOwner};  // by axis: of the link to a later place
  };

  [[nodiscard]] static std::size_t axis_of(Direction direction) { return static_cast<std::size_t>(direction) % 4; }
  [[nodiscard]] const Square& at(Place place) const { return squares_[static_cast<std::size_t>(place)]; }
  Square& at(Place place) { return squares_[static_cast<std::size_t>(place)]; }

  /// The owner of the link from `place` to the next cell in `direction`.
  [[nodiscard]] std::uint16_t owner(Place place, Direction direction) const {
    return at(std::min(place, place + step(direction))).owners[axis_of(direction)];
  }

  [[nodiscard]] static std::size_t set_of(Letter letter) { return 1 + letter % kLetterSets; }
  void mark(std::size_t set, Place place, bool member);
  static void add_owner(std::uint16_t word, std::vector<WordIndex>& words);
  void set_owner(Spot spot, int length, std::uint16_t word);

  /// Bit i is set if, from `first` + i, all of `letters` but `Misses` meet an empty cell or one of their own set.
  template <std::size_t Misses>
  [[nodiscard]] Block likely_starts(std::span<const Letter> letters, int stride, Place first) const;

  [[nodiscard]] bool starts_stray_word(Spot spot, int least_length) const;
  [[nodiscard]] bool has_stray_word(Place place, Direction direction) const;

  const Recipe* recipe_;
  Meter* meter_;
  const Node* watched_;
  Size size_;
  int stride_;
  std::array<int, 8> steps_;
  std::vector<Square> squares_;
  std::size_t set_size_;
  std::vector<std::uint64_t> sets_;  // a bit a place: first the empty cells, then for each letter the cells to cross at
  std::vector<std::optional<Spot>> spots_;
  std::array<int, 8> running_{};
  std::size_t placed_words_ = 0;
  std::size_t hopeless_words_ = 0;
  int placed_letters_ = 0;
  int empty_cells_ = 0;
};

template <std::size_t Misses>
Board::Block Board::likely_starts(std::span<const Letter> letters, int stride, Place first) const {
  using Pair = std::uint64_t __attribute__((vector_size(16)));
  const auto load = [](const std::uint64_t* words) {
    Pair pair;
    std::memcpy(&pair, words, sizeof pair);
    return pair;
  };
  struct Starts {
    Pair low = ~Pair{};
    Pair high = ~Pair{};
  };
  std::array<Starts, Misses + 1> within;  // by the most misses so far
  for (const Letter wanted : letters) {
    const std::uint64_t shift = static_cast<unsigned>(first) % 64;
    const std::uint64_t* empty = &sets_[static_cast<unsigned>(first) / 64];
    const std::uint64_t* same = empty + set_of(wanted) * set_size_;
    const auto open = [&](std::size_t lane) { return load(empty + lane) | load(same + lane); };
    const Pair low = open(0) >> shift | open(1) << 1 << (63 - shift);
    const Pair high = open(2) >> shift | open(3) << 1 << (63 - shift);
    for (std::size_t misses = Misses; misses > 0; --misses) {
      within[misses] = {(within[misses].low & low) | within[misses - 1].low,
                        (within[misses].high & high) | within[misses - 1].high};
    }
    within[0] = {within[0].low & low, within[0].high & high};
    first += stride;
  }
  return {within.back().low[0], within.back().low[1], within.back().high[0], within.back().high[1]};
}

template <std::size_t Misses, class Visit>
void Board::scan(std::span<const Letter> letters, Direction direction, Stretch stretch, Visit visit) const {
  const int reach = (static_cast<int>(letters.size()) - 1) * step(direction);
  const Place from = std::max(stretch.first - std::max(reach, 0), first_place() - std::min(reach, 0));
  const Place to = std::min(stretch.last - std::min(reach, 0), last_place() - std::max(reach, 0));
  for (Place first = from; first <= to; first += kBlock) {
    const Block starts = likely_starts<Misses>(letters, step(direction), first);
    meter_->add(letters.size());
    if ((starts[0] | starts[1] | starts[2] | starts[3]) == 0) continue;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      for (std::uint64_t bits = starts[lane]; bits != 0; bits &= bits - 1) {
        const Place start = first + static_cast<int>(64 * lane) + __builtin_ctzll(bits);
        if (start > to || !visit(Spot{start, direction})) return;
      }
    }
  }
}

}  // namespace lexigrid::detail::maker
