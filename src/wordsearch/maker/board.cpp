#include "wordsearch/maker/board.hpp"

#include "dictionary/lexicon.hpp"

namespace lexigrid::detail::maker {
namespace {

constexpr std::size_t kEmptyCells = 0;  // the first of the sets

}  // namespace

Board::Board(const Recipe& recipe, const Mask& mask, Meter& meter)
    : recipe_(&recipe),
      meter_(&meter),
      watched_(lexicon_of(recipe.watched).nodes.data()),
      size_(mask.size),
      stride_(size_.cols + 1),
      steps_{-stride_, 1 - stride_, 1, stride_ + 1, stride_, stride_ - 1, -1, -stride_ - 1},
      squares_(static_cast<std::size_t>(last_place() + stride_) + 2),
      set_size_(squares_.size() / 64 + kLanes + 1),
      sets_((1 + kLetterSets) * set_size_),
      spots_(recipe.words.size()) {
  for (int row = 0; row < size_.rows; ++row) {
    for (int col = 0; col < size_.cols; ++col) {
      if (mask.is_open(row, col)) erase(place_of({row, col}));
    }
  }
}

void Board::mark(std::size_t set, Place place, bool member) {
  const auto bit = static_cast<std::size_t>(place);
  std::uint64_t& bits = sets_[set * set_size_ + bit / 64];
  bits = (bits & ~(std::uint64_t{1} << bit % 64)) | static_cast<std::uint64_t>(member) << bit % 64;
}

void Board::write(Place place, Letter letter) {
  at(place).letter = letter;
  mark(kEmptyCells, place, false);
  --empty_cells_;
}

void Board::erase(Place place) {
  mark(set_of(letter(place)), place, false);
  mark(kEmptyCells, place, true);
  at(place).letter = kEmpty;
  ++empty_cells_;
}

void Board::set_owner(Spot spot, int length, std::uint16_t word) {
  if (length == 1) at(spot.start).lone_word = word;
  const int stride = step(spot.direction);
  Place earlier = std::min(spot.start, spot.start + stride);
  for (int link = 1; link < length; ++link, earlier += stride) at(earlier).owners[axis_of(spot.direction)] = word;
}

void Board::place(WordIndex word, Spot spot) {
  const Word& placed = recipe_->words[word];
  Place next = spot.start;
  for (const Letter wanted : placed.letters) {
    if (at(next).words++ == 0) write(next, wanted);
    mark(set_of(wanted), next, recipe_->overlap);
    next += step(spot.direction);
  }
  set_owner(spot, placed.length(), static_cast<std::uint16_t>(word));
  spots_[word] = spot;
  ++placed_words_;
  placed_letters_ += placed.length();
  ++running_[static_cast<std::size_t>(spot.direction)];
  meter_->add(2 * placed.letters.size());
}

void Board::lift(WordIndex word) {
  const Spot spot = spots_[word].value_or(Spot{});
  const int length = recipe_->words[word].length();
  for (int i = 0; i < length; ++i) {
    const Place next = spot.start + i * step(spot.direction);
    if (--at(next).words == 0) erase(next);
  }
  set_owner(spot, length, kNoOwner);
  spots_[word].reset();
  --placed_words_;
  placed_letters_ -= length;
  --running_[static_cast<std::size_t>(spot.direction)];
}

void Board::add_owner(std::uint16_t word, std::vector<WordIndex>& words) {
  if (word != kNoOwner && std::find(words.begin(), words.end(), word) == words.end()) words.push_back(word);
}

void Board::add_words_at(Place place, std::vector<WordIndex>& words) const {
  if (!in_a_word(place)) return;
  add_owner(at(place).lone_word, words);
  for (std::size_t direction = 0; direction < steps_.size(); ++direction) {
    add_owner(owner(place, static_cast<Direction>(direction)), words);
  }
}

bool Board::add_words_in_the_way(std::span<const Letter> letters, Spot spot, std::vector<WordIndex>& words) const {
  meter_->add(2 * letters.size());
  Place next = spot.start;
  for (std::size_t i = 0; i < letters.size(); ++i, next += step(spot.direction)) {
    if (letter(next) == kHole) return false;
    if (letter(next) != letters[i] || !recipe_->overlap || letters.size() == 1) add_words_at(next, words);
    if (i + 1 < letters.size()) add_owner(owner(next, spot.direction), words);
  }
  return true;
}

int Board::crossings(std::span<const Letter> letters, Spot spot) const {
  meter_->add(letters.size());
  const int length = static_cast<int>(letters.size());
  int shared = 0;
  bool clashes = false;
  Place next = spot.start;
  for (int i = 0; i < length; ++i, next += step(spot.direction)) {
    const bool same = letter(next) == letters[static_cast<std::size_t>(i)];
    shared += static_cast<int>(same);
    clashes |= same == (letter(next) == kEmpty) || at(next).lone_word != kNoOwner;
    clashes |= i + 1 < length && owner(next, spot.direction) != kNoOwner;
  }
  const bool leaves_room = empty_cells_ - (length - shared) >= static_cast<int>(recipe_->message.size());
  return clashes || !leaves_room || (shared > 0 && (length == 1 || !recipe_->overlap)) ? -1 : shared;
}

bool Board::starts_stray_word(Spot spot, int least_length) const {
  const int stride = step(spot.direction);
  const std::uint16_t first_owner = owner(spot.start, spot.direction);
  NodeId node = kRoot;
  for (int length = 1; node != kNowhere; ++length) {
    const Place end = spot.start + (length - 1) * stride;
    meter_->add(1);
    node = follow(watched_, node, recipe_->codes[letter(end)]);
    if (!watched_[node].is_word() || length < least_length) continue;
    const bool inside =
        length == 1 ? in_a_word(end) : first_owner != kNoOwner && first_owner == owner(end - stride, spot.direction);
    if (!inside) return true;
  }
  return false;
}

bool Board::has_stray_word(Place place, Direction direction) const {
  const int stride = step(direction);
  for (int length = 1; length <= recipe_->longest_watched && is_written(letter(place)); ++length, place -= stride) {
    const Letter second = letter(place + stride);
    const Letter third = letter(second == kHole ? place + stride : place + 2 * stride);
    if (recipe_->hints.may_begin(letter(place), second, third) && starts_stray_word({place, direction}, length))
      return true;
    meter_->add(1);
    if (!recipe_->hints.may_hold(letter(place - stride), letter(place))) break;
  }
  return false;
}

bool Board::has_stray_word(Place place) const {
  for (std::size_t direction = 0; direction < steps_.size(); ++direction) {
    if (has_stray_word(place, static_cast<Direction>(direction))) return true;
  }
  return false;
}

bool Board::has_stray_word(Spot spot, int length) const {
  for (int i = 0; i < length; ++i) {
    if (has_stray_word(spot.start + i * step(spot.direction))) return true;
  }
  return false;
}

bool Board::left_stray_word(Spot spot, int length) const {
  const auto backward = static_cast<Direction>((static_cast<int>(spot.direction) + 4) % 8);
  for (int i = 0; i < length; ++i) {
    const Place place = spot.start + i * step(spot.direction);
    if (!is_written(letter(place))) continue;
    if (starts_stray_word({place, spot.direction}, 2) || starts_stray_word({place, backward}, 2)) return true;
  }
  return false;
}

}  // namespace lexigrid::detail::maker
