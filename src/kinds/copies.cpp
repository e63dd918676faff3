// Making several different puzzles of one list, of any kind.
#include <set>

#include "kinds/kinds.hpp"
#include "support/parts.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;
using namespace detail::maker;

namespace {

constexpr std::array<std::string_view, 3> kLevelNames{"easy", "medium", "hard"};

void check_length(std::string_view text, std::string_view name) {
  constexpr int kMostCharacters = 1000;
  if (count_clusters(text) > kMostCharacters)
    fail({"text-too-long", Kind::past_limit}, "the {} is longer than the limit of 1,000 characters; shorten it", name);
}

struct Copy {
  Puzzle puzzle;
  std::optional<Message> failure;  // kept until its turn, so that threads cannot change which is reported
};

Copy make_copy(const Recipe& recipe, PuzzleOptions options, std::uint64_t index, Budget& budget) {
  if (index != 0) options.seed = Random(options.seed, index).next() >> 32;
  if (!budget.spend(0)) return {};
  Meter meter(budget);
  try {
    Puzzle puzzle = row_of(options.kind).make(recipe, options, meter);
    puzzle.notes = sentences_of(puzzle.messages);
    return {std::move(puzzle)};
  } catch (const NoPuzzle& failure) {
    return {.failure = failure.message()};
  }
}

}  // namespace

Level parse_level(std::string_view name) {
  const auto* const known = std::find(kLevelNames.begin(), kLevelNames.end(), ascii_lowercase(name));
  if (known != kLevelNames.end()) return static_cast<Level>(known - kLevelNames.begin());
  fail({"unknown-level"}, "there is no level {}; choose easy, medium or hard", quote(name));
}

std::string_view to_string(Level level) { return kLevelNames.at(static_cast<std::size_t>(level)); }

Puzzle make_puzzle(const std::vector<std::string>& words, const PuzzleOptions& options, Runner* runner) {
  return std::move(make_puzzles(words, 1, options, runner).front());
}

std::vector<Puzzle> make_puzzles(const std::vector<std::string>& words, int copies, const PuzzleOptions& options,
                                 Runner* runner) {
  constexpr int kMostRepeatsInARow = 200;
  if (copies < 1 || copies > Puzzle::kMaxCopies)
    fail({"copies-out-of-range"}, "cannot make {} copies; ask for 1 to 1,000", copies);
  check_length(options.title, "title");
  check_length(options.caption, "caption");
  if (!options.spangram.empty() && !row_of(options.kind).covers_grid) {
    fail({"option-needs-another", Kind::bad_option}, "{} is for Strands; add {}", option("spangram"),
         option("kind", "strands"));
  }
  const Recipe recipe(words, options);
  const auto wanted = static_cast<std::size_t>(copies);
  Budget budget(Budget::kUnlimited, runner_or_plain(runner));
  std::vector<Puzzle> puzzles;
  std::set<std::string> grids;
  int repeats = 0;
  std::uint64_t drawn = 0;
  const auto collect = [&](std::uint64_t /*part*/, Copy& copy) {
    if (budget.stopped()) throw Cancelled();
    const bool is_new = !copy.failure && grids.insert(copy.puzzle.grid.to_string()).second;
    repeats = is_new ? 0 : repeats + 1;
    if (repeats == kMostRepeatsInARow) {
      copy.failure = compose({"too-few-copies", Kind::unmet}, "found only {}; ask for fewer copies, or a larger size",
                             counted(grids.size(), "different grid"));
    }
    if (copy.failure) {
      budget.halt(Stop::cancelled);  // for the copies that are under way
      throw NoPuzzle(*copy.failure);
    }
    if (is_new) puzzles.push_back(std::move(copy.puzzle));
    budget.set_progress(puzzles.size(), wanted);
    return true;
  };
  while (puzzles.size() < wanted) {
    const std::size_t more = wanted - puzzles.size();
    const auto work = [&](std::uint64_t part, Copy& copy) { copy = make_copy(recipe, options, drawn + part, budget); };
    Slots<Copy>().run(runner_or_plain(runner), more, work, collect);
    drawn += more;
  }
  return puzzles;
}

}  // namespace lexigrid
