// Words are laid by random walks, the longest first, and the rest is filled. Then the grid is audited, and whatever
// reads by accident is broken, by drawing one of its letters again or by moving a word, until the audit passes.
#include "bent/snake/make.hpp"

#include <numeric>

#include "bent/audit.hpp"
#include "bent/snake/pit.hpp"
#include "grid/adjacency.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"
#include "wordsearch/maker/draft.hpp"
#include "wordsearch/maker/sizing.hpp"

namespace lexigrid::detail::snake {
namespace {

using maker::Draft;
using maker::Recipe;

bool is_level(Direction direction) { return direction == Direction::E || direction == Direction::W; }
bool is_upright(Direction direction) { return direction == Direction::N || direction == Direction::S; }

/// An easy word runs on as it is read, and down.
std::vector<Cell> steps_for(const maker::Word& word, const PuzzleOptions& options) {
  using enum Direction;
  const bool is_free = options.directions.empty() && options.level != Level::easy;
  std::vector<Cell> steps;
  for (const Direction way : is_free ? std::vector{N, E, S, W} : word.directions)
    steps.push_back(kCompass.at(static_cast<std::size_t>(way)));
  return steps;
}

void check_snakes(const Recipe& recipe, const PuzzleOptions& options) {
  const std::vector<Direction>& ways = options.directions;
  const auto level = std::count_if(ways.begin(), ways.end(), is_level);
  const auto upright = std::count_if(ways.begin(), ways.end(), is_upright);
  if (!ways.empty() && (level == 0 || upright == 0 || level + upright != std::ssize(ways))) {
    fail({"snake-directions", Kind::bad_option},
         "a snake bends by steps across and down, so {} needs E or W, and N or S, and no diagonal",
         option("directions"));
  }
  for (const maker::Word& word : recipe.words) {
    if (word.length() < 3)
      fail({"word-too-short"}, "{} is too short to bend; a snake needs at least 3 letters", quote(word.text));
  }
}

/// One try at one size.
class Nest {
 public:
  Nest(const Recipe& recipe, const PuzzleOptions& options, const Mask& mask, bool snug, Random& random, Meter& meter)
      : recipe_(recipe),
        options_(options),
        mask_(mask),
        snug_(snug),
        random_(random),
        meter_(meter),
        pit_(mask, recipe.words.size(), random, meter),
        filling_(cell_count(mask.size)) {
    std::vector<std::size_t> order(recipe.words.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](auto one, auto other) { return length_of(one) > length_of(other); });
    const auto open = static_cast<std::size_t>(std::count(mask.open.begin(), mask.open.end(), true));
    std::size_t used = recipe.message.size();
    for (const std::size_t word : order) {
      if (used + length_of(word) <= open && lay(word)) used += length_of(word), ++laid_;
    }
    for (maker::Letter& letter : filling_) letter = any_filler();
  }

  [[nodiscard]] std::size_t laid() const { return laid_; }

  [[nodiscard]] Draft draft() const {
    Draft draft{mask_.size, filling_};
    auto message = recipe_.message.begin();
    for (std::size_t index = 0; index < filling_.size(); ++index) {
      const Cell cell = cell_read(index);
      maker::Letter& letter = draft.letters[index_of(cell, mask_.size)];
      if (!mask_.is_open(cell.row, cell.col)) letter = maker::kHole;
      if (pit_.is_free(cell) && message != recipe_.message.end()) letter = *message++;
    }
    for (std::size_t word = 0; word < recipe_.words.size(); ++word) {
      const std::vector<Cell>& path = pit_.path(word);
      for (std::size_t step = 0; step < path.size(); ++step)
        draft.letters[index_of(path[step], mask_.size)] = recipe_.words[word].letters[step];
      draft.places.push_back(path.empty() ? std::nullopt
                                          : std::optional(Match::along(recipe_.words[word].text, path, 0)));
    }
    return draft;
  }

  /// Nothing if the audit could not be made to pass.
  std::optional<Puzzle> mend() {
    constexpr int kRounds = 150;
    for (int round = 0; round < kRounds && meter_.spend(300'000 + 300 * filling_.size()); ++round) {
      if (const std::optional<std::size_t> word = secret_in_message()) {
        pit_.lift(*word);
        if (!lay(*word)) return {};
        continue;
      }
      const Draft now = draft();
      std::vector<std::string> words;
      for (const std::optional<Match>& place : now.places) {
        if (place) words.push_back(place->word);
      }
      Audit found = audit_snakes(now.grid(recipe_, options_), words, audit_options_for(options_), &meter_.budget());
      if (!found.complete) return {};
      if (found.passed()) {
        Puzzle puzzle = now.finish(recipe_, options_);
        puzzle.grid.set_topology({Neighbours::four});
        add_notes(&puzzle.messages, found.messages);
        return puzzle;
      }
      std::erase_if(found.repeated, [&](const Match& match) { return is_a_whole_word(match.path); });
      found.repeated.insert(found.repeated.end(), found.blocked.begin(), found.blocked.end());
      for (const Match& accident : found.repeated) {
        if (!spoil(accident.cells(), now)) return {};
      }
    }
    return {};
  }

 private:
  [[nodiscard]] std::size_t length_of(std::size_t word) const { return recipe_.words[word].letters.size(); }

  /// Its letters would be read as part of the message.
  [[nodiscard]] std::optional<std::size_t> secret_in_message() const {
    for (std::size_t index = 0, left = recipe_.message.size(); left > 0 && index < filling_.size(); ++index) {
      const Cell cell = cell_read(index);
      if (const auto word = pit_.word_at(cell); word && recipe_.words[*word].is_secret) return word;
      left -= pit_.is_free(cell) ? 1 : 0;
    }
    return {};
  }

  /// In reading order.
  [[nodiscard]] Cell cell_read(std::size_t index) const {
    const Cell cell = cell_at(index, mask_.size);
    return {cell.row, recipe_.right_to_left ? mask_.size.cols - 1 - cell.col : cell.col};
  }

  maker::Letter any_filler() { return recipe_.filler.bag[random_.below(recipe_.filler.bag.size())]; }

  /// With CAT, HAT and RAT in the list, each A is a risk. So the more often a letter has been at fault, the more draws
  /// there are to find a safer one.
  void redraw(maker::Letter& letter) {
    for (int draws = ++faults_[letter]; draws > 0; draws /= 2) {
      const maker::Letter other = any_filler();
      if (faults_[other] < faults_[letter]) letter = other;
    }
  }

  bool lay(std::size_t word) {
    constexpr std::array kTurningByLevel{0.35, 0.5, 0.75};
    const double turning = kTurningByLevel.at(static_cast<std::size_t>(recipe_.level));
    return pit_.lay(word, length_of(word), {steps_for(recipe_.words[word], options_), turning, snug_});
  }

  [[nodiscard]] bool is_a_whole_word(const std::vector<Cell>& cells) const {
    const std::optional<std::size_t> word = pit_.word_at(cells[0]);
    const auto is_in_it = [&](Cell cell) { return pit_.word_at(cell) == word; };
    return word && cells.size() == length_of(*word) && std::all_of(cells.begin(), cells.end(), is_in_it);
  }

  /// False if a word was lifted and found no other place.
  bool spoil(std::vector<Cell> cells, const Draft& now) {
    random_.shuffle(cells);
    for (const Cell cell : cells) {
      const std::size_t index = index_of(cell, mask_.size);
      const bool shows_filler = pit_.is_free(cell) && now.letters[index] == filling_[index];
      if (shows_filler && random_.below(20) != 0) return redraw(filling_[index]), true;
    }
    std::optional<std::size_t> word;
    for (const Cell cell : cells) word = word ? word : pit_.word_at(cell);
    if (!word) word = random_.below(recipe_.words.size());  // which shifts the message
    if (pit_.path(*word).empty()) return true;
    pit_.lift(*word);
    return lay(*word);
  }

  const Recipe& recipe_;
  const PuzzleOptions& options_;
  const Mask& mask_;
  bool snug_;
  Random& random_;
  Meter& meter_;
  Pit pit_;
  std::vector<maker::Letter> filling_;  // by cell, under the words and the message too
  std::vector<int> faults_ = std::vector<int>(recipe_.letters.size());
  std::size_t laid_ = 0;
};

struct Outcome {
  std::optional<Puzzle> puzzle;
  std::optional<Draft> fullest;  // if the words never all fitted
};

Outcome try_size(const Recipe& recipe, const PuzzleOptions& options, const Mask& mask, Meter& meter) {
  constexpr int kLooseTries = 10;
  constexpr int kTries = 300;
  const std::uint64_t limit = meter.steps() + maker::kFullSearch / 2;
  Random random(options.seed);
  Outcome outcome;
  std::size_t most_laid = 0;
  for (int tried = 0; tried < kTries && meter.within(limit); ++tried) {
    Nest nest(recipe, options, mask, tried >= kLooseTries, random, meter);
    const bool is_whole = nest.laid() == recipe.words.size();
    const bool will_do =
        options.partial && tried >= 2 * kLooseTries && nest.laid() >= std::max<std::size_t>(most_laid, 1);
    if (is_whole || will_do) outcome.puzzle = nest.mend();
    if (outcome.puzzle) break;
    if (nest.laid() < most_laid) continue;
    most_laid = nest.laid();
    outcome.fullest = is_whole ? std::nullopt : std::optional(nest.draft());
  }
  return outcome;
}

/// The first size from `size` on that holds every word, if one is soon found.
Outcome grow_from(Size size, const Recipe& recipe, PuzzleOptions options, const Shape& shape, Meter& meter) {
  constexpr int kMostSizes = 8;
  options.partial = false;
  for (int tried = 1;; ++tried) {
    Outcome outcome = try_size(recipe, options, shape.at(size), meter);
    const std::optional<Size> next = maker::larger_size(recipe, shape, size);
    if (outcome.puzzle || !next || tried == kMostSizes || (!outcome.fullest && tried > 1) || meter.stopped())
      return outcome;
    size = *next;
  }
}

}  // namespace

Puzzle make_snakes(const Recipe& recipe, const PuzzleOptions& options, Meter& meter) {
  check_snakes(recipe, options);
  const Shape shape(options.shape);
  const std::optional<Size> size = options.size ? options.size : shape.size();
  if (size) maker::check_room(recipe, shape, *size);
  Outcome outcome = size ? try_size(recipe, options, shape.at(*size), meter)
                         : grow_from(maker::comfortable_size(recipe, shape), recipe, options, shape, meter);
  if (outcome.puzzle) return std::move(*outcome.puzzle);
  if (!outcome.fullest) {
    throw NoPuzzle(compose({"no-puzzle", Kind::unmet},
                           "wherever the words went, one could be traced twice or a blocked word read in a line; give "
                           "fewer short words, or change any {} or {}",
                           option("filler"), option("message")));
  }
  Phrase way_out = "split the list";
  if (const std::optional<Size> larger = maker::larger_size(recipe, shape, outcome.fullest->size); larger && size) {
    if (const Outcome roomier = grow_from(*larger, recipe, options, shape, meter); roomier.puzzle)
      way_out = say("use {}", size_option(roomier.puzzle->grid.size()));
  }
  throw NoPuzzle(message_of({"no-puzzle", Kind::unmet}, outcome.fullest->why_unfinished(recipe, options, way_out)));
}

}  // namespace lexigrid::detail::snake
