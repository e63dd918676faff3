#include "wordsearch/maker/sizing.hpp"

#include <array>
#include <map>

#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::maker {
namespace {

constexpr Size kLargest{Puzzle::kMaxSide, Puzzle::kMaxSide};

/// What a mask offers.
class Room {
 public:
  explicit Room(const Mask& mask) {
    constexpr std::array<Cell, 4> kAxes{{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}}};  // N, NE, E, SE
    for (int row = 0; row < mask.size.rows; ++row) {
      for (int col = 0; col < mask.size.cols; ++col) {
        if (!mask.is_open(row, col)) continue;
        ++cells_;
        for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
          const Cell step = kAxes[axis];
          if (mask.is_open(row - step.row, col - step.col)) continue;
          int run = 1;
          while (mask.is_open(row + run * step.row, col + run * step.col)) ++run;
          longest_[axis] = std::max(longest_[axis], run);
        }
      }
    }
  }

  [[nodiscard]] std::size_t cells() const { return cells_; }

  [[nodiscard]] int longest_line(const Word& word) const {
    int longest = 0;
    for (const Direction direction : word.directions) {
      longest = std::max(longest, longest_[static_cast<std::size_t>(direction) % longest_.size()]);
    }
    return longest;
  }

  /// The longest word that no line can hold, or null.
  [[nodiscard]] const Word* too_long(const Recipe& recipe) const {
    const Word* worst = nullptr;
    if (recipe.bends) return worst;
    for (const Word& word : recipe.words) {
      if (word.length() > longest_line(word) && (worst == nullptr || word.length() > worst->length())) worst = &word;
    }
    return worst;
  }

 private:
  std::size_t cells_ = 0;
  std::array<int, 4> longest_{};
};

std::size_t letters_in(const Recipe& recipe) {
  std::size_t letters = 0;
  for (const Word& word : recipe.words) letters += word.letters.size();
  return letters;
}

/// The least size from `size` on with a line for every word, in which their letters come to at most `percent` of the
/// cells that the message leaves.
Size first_with_room(const Recipe& recipe, const Shape& shape, Size size, std::size_t percent) {
  const std::size_t cells = letters_in(recipe) * 100 / percent + recipe.message.size();
  for (; size != kLargest; size = {std::min(size.rows + 1, kLargest.rows), std::min(size.cols + 1, kLargest.cols)}) {
    if (static_cast<std::size_t>(size.rows) * static_cast<std::size_t>(size.cols) < cells) continue;
    const Room room(shape.at(shape.in_proportion(size)));
    if (room.cells() >= cells && room.too_long(recipe) == nullptr) return shape.in_proportion(size);
  }
  return size;
}

}  // namespace

std::size_t words_too_long(const Recipe& recipe, const Mask& mask) {
  const Room room(mask);
  const auto is_too_long = [&](const Word& word) { return word.length() > room.longest_line(word); };
  return static_cast<std::size_t>(std::count_if(recipe.words.begin(), recipe.words.end(), is_too_long));
}

void check_room(const Recipe& recipe, const Shape& shape, Size size, bool partial) {
  if (std::min(size.rows, size.cols) < 1 || std::max(size.rows, size.cols) > Puzzle::kMaxSide) {
    fail({"puzzle-size-out-of-range"}, "a puzzle cannot be {}x{}; give a size from 1x1 to the limit of 200x200",
         size.rows, size.cols);
  }
  const Room room(shape.at(size));
  const Phrase way_out = size == kLargest ? ", and the limit is 200x200" : say(" or give a larger {}", option("size"));
  const bool has_others = words_too_long(recipe, shape.at(size)) < recipe.words.size();
  if (const Word* word = room.too_long(recipe); word != nullptr && !(partial && has_others)) {
    fail({"word-does-not-fit"},
         "\"{}\" is too long: it has {} and the longest line it may take has {}; leave it out{}{}", word->text,
         counted(word->letters.size(), "letter"), room.longest_line(*word),
         has_others ? say(" with {}", option("partial")) : "", way_out);
  }
  if (recipe.message.size() >= room.cells()) {
    fail({"message-does-not-fit"},
         "the message is too long: it has {} and the grid has {}, words included; shorten it{}",
         counted(recipe.message.size(), "letter"), counted(room.cells(), "cell"), way_out);
  }
}

Size comfortable_size(const Recipe& recipe, const Shape& shape) {
  constexpr int kSmallestSide = 7;                                   // in less, nothing is hidden
  constexpr std::array<std::size_t, 3> kPercentByLevel{50, 58, 52};  // hard needs room for its decoys
  constexpr int kRoomySide = 15;  // up to here it costs little to keep the longest word from spanning the grid
  int side = std::max(kSmallestSide, shape.smallest_side());
  for (const Word& word : recipe.words)
    side = std::max(side, std::min(recipe.bends ? word.length() / 2 + 4 : word.length() + 2, kRoomySide));
  const Size size =
      first_with_room(recipe, shape, {side, side}, kPercentByLevel[static_cast<std::size_t>(recipe.level)]);
  check_room(recipe, shape, size);
  return size;
}

std::vector<Size> snug_sizes(const Recipe& recipe, const Shape& shape, Size roomy) {
  const std::size_t least = letters_in(recipe) * (recipe.overlap ? 88 : 100) / 100 + recipe.message.size();
  int longest = 0;
  for (const Word& word : recipe.words) longest = std::max(longest, word.length());
  std::map<std::size_t, Size> by_cells;
  const auto offer = [&](Size size) {
    if (cell_count(size) < least || cell_count(size) >= cell_count(roomy) || size.cols > Puzzle::kMaxSide) return;
    const Room room(shape.at(size));
    if (room.cells() >= least && room.too_long(recipe) == nullptr) by_cells[room.cells()] = size;
  };
  for (int side = std::max(3, shape.smallest_side()); side <= std::max(roomy.rows, roomy.cols); ++side) {
    offer(shape.in_proportion({side, side}));
    if (shape.is_silhouette()) continue;
    for (int cols = side + 1; cols <= side + (shape.is_rectangle() ? std::min(side / 2, 4) : 2); ++cols)
      offer({side, cols});
    if (longest > side && shape.is_rectangle()) offer({side, longest});
  }
  std::vector<Size> sizes;
  for (std::size_t last = 0; const auto& [cells, size] : by_cells) {
    if (cells > last + last / 50) sizes.push_back(size), last = cells;
  }
  return sizes;
}

std::optional<Size> larger_size(const Recipe& recipe, const Shape& shape, Size size) {
  if (size == kLargest) return {};
  if (shape.is_silhouette()) size.rows = size.cols = std::max(size.rows, size.cols);
  const auto grown = [](int side) { return std::min(side + 1 + side / 20, Puzzle::kMaxSide); };
  return first_with_room(recipe, shape, {grown(size.rows), grown(size.cols)},
                         recipe.overlap || recipe.bends ? 90 : 100);
}

std::uint64_t search_steps(const Recipe& recipe, const Mask& mask) {
  constexpr std::uint64_t kStepsPerCellAndWord = kFullSearch / (225 * 30ULL);
  const auto cells = static_cast<std::uint64_t>(std::count(mask.open.begin(), mask.open.end(), true));
  return std::min(kFullSearch, kStepsPerCellAndWord * cells * recipe.words.size());
}

}  // namespace lexigrid::detail::maker
