// From a board to its likeliest covers: sight the words, cut them into pieces, and search.
#include "bent/strands/cover_search.hpp"
#include "support/parts.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;
using namespace detail::strands;

namespace {

Tray tray_of(const Grid& board) {
  Tray::check_size(board.size());
  Mask mask{board.size()};
  for (std::size_t place = 0; place < cell_count(board.size()); ++place)
    mask.open.push_back(board.at(cell_at(place, board.size())).kind != Tile::Kind::hole);
  return {mask, board.topology()};
}

void check_request(const StrandsOptions& options, const Folding& folding) {
  constexpr std::size_t kMostRequired = 32;
  if (options.top < 1 || options.top > StrandsOptions::kMaxCovers || options.answers.value_or(1) < 1)
    fail({"covers-out-of-range", Kind::bad_option}, "ask for 1 to 100 covers, of at least one answer each");
  if (options.required.size() > kMostRequired)
    fail({"too-many-words", Kind::past_limit}, "{} has more than the limit of 32 words", option("require"));
  LetterFolder folder(folding);
  for (const std::string& word : options.required) {
    const auto is_it = [&](const std::string& other) { return folder.folded(other) == folder.folded(word); };
    if (std::any_of(options.blocking.more.begin(), options.blocking.more.end(), is_it)) {
      fail({"options-conflict", Kind::bad_option}, "{} is in both {} and {}; keep one", quote(word), option("require"),
           option("block"));
    }
  }
}

Match match_of(const Piece& piece, const Sightings& seen, Size size) {
  std::vector<std::string> words;
  int length = 0;
  for (std::size_t word = 0; word < piece.word_count; ++word) {
    const Term& term = seen.terms[seen.all[piece.words[word]].term];
    words.push_back(term.word);
    length += term.length;
  }
  std::vector<Cell> path;
  for (const Place place : path_of(piece, seen)) path.push_back(cell_at(place, size));
  return Match::along(join(words, " "), std::move(path), length);
}

StrandsCover cover_of(std::vector<std::uint32_t> taken, const std::vector<Piece>& pieces, const Sightings& seen,
                      Size size) {
  const auto place_of = [&](std::uint32_t piece) {
    return (pieces[piece].roles & kSpangram) != 0 ? -1 : seen.all[pieces[piece].words[0]].path[0];
  };
  std::sort(taken.begin(), taken.end(), [&](auto one, auto other) { return place_of(one) < place_of(other); });
  StrandsCover cover;
  for (const std::uint32_t piece : taken) cover.words.push_back(match_of(pieces[piece], seen, size));
  return cover;
}

/// What no piece offers, if anything.
std::optional<Phrase> what_is_lacking(const std::vector<Piece>& pieces, const Sightings& seen, const Grid& board,
                                      Goal goal) {
  for (const Piece& piece : pieces) goal.cells &= ~piece.cells, goal.roles &= ~piece.roles;
  if (goal.roles > kSpangram) {
    const std::size_t term = first_of(goal.roles & ~kSpangram) - 1U;
    const bool is_seen = std::any_of(seen.all.begin(), seen.all.end(), [&](auto& one) { return one.term == term; });
    return say("{} {}; check its spelling and the board's letters", quote(seen.terms[term].word),
               is_seen ? "would wall off too few tiles for a word" : "cannot be traced on this board");
  }
  if (goal.cells != 0) {
    const Cell cell = cell_at(first_of(goal.cells), board.size());
    return say(
        "no word that fits uses the {} in row {}, column {}; check the board's letters, or give its word with {}",
        printable(board.at(cell).text), cell.row + 1, cell.col + 1, option("require"));
  }
  if (goal.roles == 0) return {};
  return say("no word or phrase joins two opposite sides; give the spangram with {}", option("require"));
}

Phrase ways_on(const StrandsOptions& options) {
  Phrase checks = "check the board's letters";
  if (options.answers) checks += say(", and that {} counts the spangram", option("answers"));
  if (!options.required.empty() || !options.blocking.more.empty())
    checks += say(", and the words of {}", option(options.required.empty() ? "block" : "require"));
  return say("{}; an answer that the list lacks can be given with {}", checks, option("require"));
}

}  // namespace

StrandsResult solve_strands(const Grid& board, const Dictionary& dictionary, const StrandsOptions& options,
                            Runner* runner) {
  const Folding& folding = lexicon_of(dictionary).folding();
  check_request(options, folding);
  const Tray tray = tray_of(board);
  Budget budget(Budget::limit_for(options.max_work, 0), runner_or_plain(runner));
  Meter meter(budget);
  meter.settle();
  const Sightings seen(board, tray, dictionary, options, meter);
  const std::vector<Piece> pieces = pieces_of(seen, tray, options, folding, meter);
  const Goal goal{tray.open(), (kSpangram << (seen.required + 1)) - 1, options.answers};
  const std::optional<Phrase> lacking = what_is_lacking(pieces, seen, board, goal);

  StrandsResult result;
  if (!lacking) {
    for (std::vector<std::uint32_t>& taken : cheapest_covers(pieces, seen, tray, goal, options.top, meter))
      result.solutions.push_back(cover_of(std::move(taken), pieces, seen, board.size()));
  }
  result.stop = budget.stop();
  if (result.solutions.empty() && result.stop == Stop::none) {
    note(&result.messages, {"no-cover", Kind::hint}, "found no way to cover the board{}: {}",
         options.answers ? " with " + counted(static_cast<std::uint64_t>(*options.answers), "answer") : "",
         lacking.value_or(ways_on(options)));
  }
  return result;
}

std::vector<Cell> strands_hint(const std::vector<StrandsCover>& covers, const std::vector<std::string>& known,
                               const Folding& folding) {
  if (covers.empty()) return {};
  LetterFolder folder(folding);
  std::vector<Cell> cells;
  std::ptrdiff_t most_votes = -1;
  for (const Match& word : covers[0].words) {
    const auto is_it = [&](const std::string& other) { return folder.folded(other) == folder.folded(word.word); };
    if (std::any_of(known.begin(), known.end(), is_it)) continue;
    const auto has_it = [&](const StrandsCover& cover) {
      return std::count(cover.words.begin(), cover.words.end(), word) != 0;
    };
    const std::ptrdiff_t votes =
        &word == covers[0].words.data() ? 0 : std::count_if(covers.begin(), covers.end(), has_it);
    if (votes > most_votes) most_votes = votes, cells = word.path;
  }
  std::sort(cells.begin(), cells.end(),
            [](Cell one, Cell other) { return std::pair(one.row, one.col) < std::pair(other.row, other.col); });
  return cells;
}

}  // namespace lexigrid
