#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/error.hpp"
#include "lexigrid/grid.hpp"
#include "lexigrid/runner.hpp"
#include "lexigrid/text.hpp"
#include "lexigrid/wordsearch.hpp"

namespace lexigrid {

enum class PuzzleKind : std::uint8_t {
  search,   ///< Words in straight lines.
  snake,    ///< Every word bends, by steps across and down.
  strands,  ///< Words on paths of touching tiles use each tile once, and one of them joins two opposite sides.
};

/// "search", "snake" or "strands".
std::string_view to_string(PuzzleKind kind);
PuzzleKind parse_kind(std::string_view name);

enum class Level : std::uint8_t {
  easy,    ///< Forward and down, with words kept apart.
  medium,  ///< The forward diagonals too, and some crossings.
  hard,    ///< All eight directions, many crossings, and decoys that are one letter off.
};

/// Reads "easy", "medium" or "hard".
Level parse_level(std::string_view name);
std::string_view to_string(Level level);

/// What makes a sheet's list harder to read.
enum class Disguise : std::uint8_t { none, no_vowels, scrambled };

/// The words that must not read anywhere, but for inside a listed word.
struct Blocking {
  bool built_in = true;  ///< Those of `blocked_words`.
  std::vector<std::string> more;
};

struct PuzzleOptions {
  std::uint64_t seed = 0;
  std::string title = "Word Search";
  std::optional<Size> size;           ///< By default the grid is chosen to fit.
  std::optional<Level> level;         ///< By default: all eight directions, some crossings and no decoys.
  std::vector<Direction> directions;  ///< Empty means the level's.
  bool overlap = true;                ///< Words may share cells.
  bool partial = false;               ///< Leave out the words that do not fit.
  bool lowercase = false;
  std::string shape;    ///< One of `shape_names()`; a `silhouette_of`; or a drawing, in lines, with "." for a hole.
  std::string message;  ///< Spelled by the first cells that no word uses, in reading order.
  std::string filler;   ///< The letters for the other cells. By default they follow the words' own.
  Blocking blocking;
  Folding folding;
  std::vector<std::string> clues;   ///< By word, as in a `WordList`. A word may come again with another clue.
  std::vector<std::string> secret;  ///< More words to hide, which only the key names.
  bool sort_words = false;          ///< List the words in their language's alphabetical order.
  PuzzleKind kind = PuzzleKind::search;
  std::string spangram;  ///< For Strands; it need not be listed too. By default, the first word that is long enough.
  std::string caption;   ///< A line of text under the title.
  Disguise disguise = Disguise::none;
  bool show_articles = false;  ///< "le chien" is listed whole, and only "chien" is hidden.
};

/// A puzzle and its key.
struct Puzzle {
  static constexpr int kMaxSide = 200;
  static constexpr std::size_t kMaxWords = 5000;
  static constexpr int kMaxCopies = 1000;

  Grid grid;
  std::vector<Match> matches;        ///< The key: one entry for each placed word, in the list's order.
  std::vector<std::string> missing;  ///< The words that `partial` left out.
  std::string title;
  std::string message;
  std::uint64_t seed = 0;
  std::vector<std::string> notes;  ///< The `messages`, in words.
  Messages messages;
  std::vector<std::string> clues;     ///< By match; empty if no word has one.
  std::string language;               ///< Of the labels on its pages.
  std::vector<bool> secret;           ///< By match; empty if none is.
  std::vector<Direction> directions;  ///< Those that its words were free to take.
  bool fold_accents = false;          ///< With `language`, the `Folding` under which its words read in its grid.
  PuzzleKind kind = PuzzleKind::search;
  std::optional<std::size_t> spangram;  ///< Among the matches.
  bool blanks = false;                  ///< Its sheet has a blank in place of each word.
  std::string caption;
  std::optional<Level> level;  ///< If its sheet is to be marked with it.
  Disguise disguise = Disguise::none;
  std::vector<std::string> disguised;  ///< By match: "c_t" or "tac". Empty without a disguise.
  std::vector<std::string> articles;   ///< By match: "le " or "l'". Empty unless they are shown.
};

/// The input was fine, but no puzzle was found that keeps the guarantees. `what()` says why, and what would do.
class NoPuzzle : public Error {
 public:
  using Error::Error;
};

/// Makes a puzzle in which each word reads once and no blocked word reads at all, and proves it with `audit`. Throws
/// `NoPuzzle` if there is none to be found, and `Cancelled` if the runner says to stop.
Puzzle make_puzzle(const std::vector<std::string>& words, const PuzzleOptions& options = {}, Runner* runner = nullptr);

/// As many different grids as `copies`. Each comes with the seed from which `make_puzzle` makes it alone.
std::vector<Puzzle> make_puzzles(const std::vector<std::string>& words, int copies, const PuzzleOptions& options = {},
                                 Runner* runner = nullptr);

struct AuditOptions {
  LineOptions search;  ///< For the listed words. Repeats and blocked words count in all eight directions regardless.
  Blocking blocking;
  Folding folding;
  PuzzleKind kind = PuzzleKind::search;  ///< Words that bend are looked for once on each set of cells.
};

/// A search for a puzzle's words, with what is wrong with the puzzle. Copies that cannot be avoided are only noted.
struct Audit : LineResult {
  std::vector<Match> repeated;  ///< Every place of each word that has too many.
  std::vector<Match> blocked;   ///< In straight lines, whatever the kind.
  std::vector<Cell> uncovered;  ///< In Strands: the tiles that are not in exactly one word.

  [[nodiscard]] bool passed() const {
    return complete && missing.empty() && repeated.empty() && blocked.empty() && uncovered.empty();
  }
};

/// Checks anyone's puzzle. With no `words`, only blocked words are looked for.
Audit audit(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options = {},
            Runner* runner = nullptr);

/// What is shown of a puzzle, in text and on pages.
struct PuzzleParts {
  bool puzzle = true;
  bool key = true;
  bool words = true;  ///< The list of words to find. Clues are shown even without it.
};

}  // namespace lexigrid
