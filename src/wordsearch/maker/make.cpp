// From words and options to a proven puzzle: choose a size, pack, fill, and solve again.
#include "wordsearch/maker/make.hpp"

#include <limits>
#include <set>
#include <tuple>

#include "text/strings.hpp"
#include "wordsearch/audit.hpp"
#include "wordsearch/maker/anneal.hpp"
#include "wordsearch/maker/draft.hpp"
#include "wordsearch/maker/fill.hpp"
#include "wordsearch/maker/leftovers.hpp"
#include "wordsearch/maker/sizing.hpp"
#include "wordsearch/maker/spread.hpp"

namespace lexigrid::detail::maker {
namespace {

enum class Search : std::uint8_t {
  quick,
  full,
  snug
};  // the last is a quick one that leaves few cells after the message

struct Attempt {
  Board board;
  std::optional<Filling> filling;  // not tried if too few words were placed
  int cells_after_message = 0;

  [[nodiscard]] bool succeeded() const { return filling == Filling::done; }
};

Phrase why_stuck(Filling filling) {
  if (filling == Filling::secret_in_message)
    return say("the secret words found no room after the message, which they would garble; give a larger {}",
               option("size"));
  if (filling == Filling::message_stuck)
    return "wherever the words went, the message spelled a listed word again or a blocked word; reword it";
  return say("every filling tried spelled a listed word again or a blocked word; give {} more letters",
             option("filler"));
}

/// The cells of a filled board that hold neither a word nor the message.
int tail_of(const Board& board) {
  int cells = -static_cast<int>(board.recipe().message.size());
  for (Place place = board.first_place(); place <= board.last_place(); ++place)
    cells += is_written(board.letter(place)) && !board.in_a_word(place) ? 1 : 0;
  return cells;
}

class Maker {
 public:
  Maker(const Recipe& recipe, const PuzzleOptions& options, Meter& meter)
      : recipe_(recipe), options_(options), shape_(options.shape), meter_(meter) {}

  /// Whatever it returns or throws after the meter has stopped means nothing.
  Puzzle make() {
    const std::optional<Size> size = options_.size ? options_.size : shape_.size();
    if (size) check_room(recipe_, shape_, *size, options_.partial);
    const Attempt attempt = size ? try_size(*size, Search::full) : choose_size();
    if (!attempt.succeeded()) throw NoPuzzle(message_of({"no-puzzle", Kind::unmet}, reason(attempt)));
    const Draft draft = draft_of(attempt.board);
    Puzzle puzzle = draft.finish(recipe_, options_);
    prove(draft, puzzle);
    return puzzle;
  }

 private:
  /// A full search begins just as a quick one does, so a size that `grow_from` found works when it is asked for.
  Attempt try_size(Size size, Search search) {
    constexpr int kMostPackings = 4;
    const Mask mask = shape_.at(size);
    const std::uint64_t steps = search_steps(recipe_, mask);
    const std::uint64_t limit = meter_.steps() + steps;
    const bool may_leave_out = options_.partial && search == Search::full;
    Random random(options_.seed);
    for (int packing = 1;; ++packing) {
      Attempt attempt{Board(recipe_, mask, meter_), {}};
      Board& board = attempt.board;
      if (may_leave_out) board.give_up_on(words_too_long(recipe_, mask));
      spread_words(board, random);
      anneal(board, {.steps = steps / 25, .even_directions = true}, random);
      if (search == Search::full) anneal(board, {.steps = steps}, random);
      if (board.placed_words() == 0 || (!board.complete() && !may_leave_out)) return attempt;

      if (search == Search::snug) arrange_for_message(board, true, steps / 25, random);
      const bool last = packing == kMostPackings || !meter_.within(limit);
      attempt.filling = fill(board, may_leave_out && last, random);
      attempt.cells_after_message = search == Search::snug ? tail_of(board) : 0;
      if (attempt.succeeded() || last) return attempt;
    }
  }

  /// With a message, the size that leaves fewest cells after it.
  Attempt choose_size() {
    const Size comfortable = comfortable_size(recipe_, shape_);
    std::optional<Attempt> best;
    int worse_in_a_row = 0;
    for (const Size size : recipe_.message.empty() ? std::vector<Size>() : snug_sizes(recipe_, shape_, comfortable)) {
      Attempt attempt = try_size(size, Search::snug);
      const bool is_better = attempt.succeeded() && (!best || attempt.cells_after_message < best->cells_after_message);
      worse_in_a_row = is_better || !best ? 0 : worse_in_a_row + 1;
      if (is_better) best = std::move(attempt);
      if (meter_.stopped() || worse_in_a_row == 2 || (best && best->cells_after_message == 0)) break;
    }
    return best ? std::move(*best) : grow_from(comfortable);
  }

  /// Tries ever larger grids. More room seldom helps a message or filler that is stuck, so that soon ends it.
  Attempt grow_from(Size size) {
    const std::uint64_t limit = meter_.steps() + 2 * kFullSearch;
    for (int stuck = 0;;) {
      const std::optional<Size> next = larger_size(recipe_, shape_, size);
      Attempt attempt = try_size(size, next ? Search::quick : Search::full);
      if (attempt.succeeded() || !next || meter_.stopped() || (attempt.filling && ++stuck == 3)) return attempt;
      size = meter_.within(limit) ? *next : Size{Puzzle::kMaxSide, Puzzle::kMaxSide};
    }
  }

  Phrase reason(const Attempt& attempt) {
    if (attempt.filling) return why_stuck(*attempt.filling);
    Phrase way_out = "split the list";
    if (const auto larger = larger_size(recipe_, shape_, attempt.board.size())) {
      const Attempt roomier = grow_from(*larger);
      const Size size = roomier.board.size();
      if (roomier.filling && !roomier.succeeded()) way_out = say("with more room, {}", why_stuck(*roomier.filling));
      if (roomier.succeeded() && roomier.board.complete()) {
        way_out = say("use {}", size_option(size));
      }
    }
    return draft_of(attempt.board).why_unfinished(recipe_, options_, way_out);
  }

  [[nodiscard]] Draft draft_of(const Board& board) const {
    Draft draft{board.size()};
    for (std::size_t cell = 0; cell < cell_count(draft.size); ++cell)
      draft.letters.push_back(board.letter(board.place_of(cell_at(cell, draft.size))));
    for (WordIndex index = 0; index < recipe_.words.size(); ++index) {
      std::optional<Match>& match = draft.places.emplace_back();
      const std::optional<Spot>& spot = board.spot_of(index);
      if (!spot) continue;
      const Word& word = recipe_.words[index];
      match = Match{.word = word.text,
                    .start = board.cell_of(spot->start),
                    .end = board.cell_of(spot->start + (word.length() - 1) * board.step(spot->direction)),
                    .direction = word.length() == 1 ? Direction::E : spot->direction};
    }
    return draft;
  }

  /// Solves the finished grid with the ordinary solver, which shares nothing with the board's bookkeeping.
  void prove(const Draft& draft, Puzzle& puzzle) const {
    std::vector<std::string> words;
    std::set<std::tuple<std::string_view, int, int, Direction>> unconfirmed;
    for (const std::optional<Match>& match : draft.places) {
      if (!match) continue;
      words.push_back(match->word);
      unconfirmed.emplace(match->word, match->start.row, match->start.col, match->direction);
    }
    const Audit found = audit_lines(puzzle.grid, words,
                                    {.search = {.max_work = std::numeric_limits<std::int64_t>::max()},
                                     .blocking = options_.blocking,
                                     .folding = options_.folding},
                                    &meter_.budget());
    if (!found.complete) return;
    for (const Match& match : found.matches)
      unconfirmed.erase({match.word, match.start.row, match.start.col, match.direction});
    if (!found.passed() || !unconfirmed.empty()) {
      throw std::logic_error(
          "the finished grid failed its check, which is a bug in lexigrid; try another seed, and report it");
    }
    add_notes(&puzzle.messages, found.messages);
  }

  const Recipe& recipe_;
  const PuzzleOptions& options_;
  Shape shape_;
  Meter& meter_;
};

}  // namespace

Puzzle make_search(const Recipe& recipe, const PuzzleOptions& options, Meter& meter) {
  return Maker(recipe, options, meter).make();
}

}  // namespace lexigrid::detail::maker
