#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "lexigrid/hints.hpp"
#include "lexigrid/play.hpp"
#include "lexigrid/puzzle.hpp"
#include "lexigrid/score.hpp"
#include "lexigrid/strands.hpp"

namespace lexigrid {

enum class Format : std::uint8_t { text, json, csv };

/// Words that tie stay in alphabetical order.
enum class WordOrder : std::uint8_t {
  word,
  length,  ///< Longest first.
  score,   ///< Most points first.
};

struct ReportOptions {
  Format format = Format::text;
  int terminal_columns = 0;  ///< If not 0, text is laid out for a terminal this wide, with the grid drawn.
  bool colour = false;       ///< Use ANSI colours on that terminal.
  int terminal_rows = 0;     ///< If not 0, a grid that would scroll off a screen this tall is drawn last.
  bool totals_only = false;  ///< Leave out the grid and the words that were found.

  /// For a Boggle result: the order of its words, and how many to show. With `top` alone, they go by score.
  std::optional<WordOrder> sort;
  std::optional<std::size_t> top;

  /// If given, JSON says of each word whether it is one of these: "common": true.
  std::optional<Dictionary> common;

  /// What the result was found with, which JSON records. A `Puzzle` and a `GridFile` have their own.
  Folding folding;

  bool marks_bonus_words = false;  ///< A word that is not in `common` is shown as a bonus.
};

/// Takes a report a piece at a time.
using Sink = std::function<void(std::string_view)>;

/// These write what the commands `boggle`, `check` and `search` print; docs/output.md has the shapes.
void write_report(const Sink& sink, const Grid& board, const BoggleResult& result, const ReportOptions& options = {});
void write_report(const Sink& sink, const Grid& board, const CheckResult& result, const ReportOptions& options = {});
void write_report(const Sink& sink, const Grid& grid, const LineResult& result, const ReportOptions& options = {});

/// Writes what `boggle --hints` prints, as text or JSON.
void write_report(const Sink& sink, const Grid& board, const Hints& hints, const ReportOptions& options = {});

/// These write what `make` and `search --audit` print. JSON and CSV take no notice of `parts`.
void write_report(const Sink& sink, const Puzzle& puzzle, const ReportOptions& options = {},
                  const PuzzleParts& parts = {});
void write_report(const Sink& sink, const Grid& grid, const Audit& result, const ReportOptions& options = {});

/// These write what `strands` prints, and with `--hints`.
void write_report(const Sink& sink, const Grid& board, const StrandsResult& result, const ReportOptions& options = {});
void write_strands_hint(const Sink& sink, const Grid& board, const std::vector<Cell>& hint, Stop stop,
                        const ReportOptions& options = {});

/// Writes what `trace` prints. JSON has the grid only if `board` is given.
void write_report(const Sink& sink, const Grid* board, const Trace& trace, const ReportOptions& options = {});

/// Writes what `read` prints: the grid and its words, in a form that reads back. CSV holds the grid alone.
void write_report(const Sink& sink, const GridFile& file, const ReportOptions& options = {});

/// The board as a file for Princeton's Boggle assignment. Throws `Error` for a tile other than A to Z and Qu, or a lone
/// Q.
std::string to_princeton(const Grid& board);

/// Searches and writes as it goes, so memory does not grow with the number of matches.
LineSummary search_and_report(const Sink& sink, const Grid& grid, LineSolver& solver, const ReportOptions& options = {},
                              Runner* runner = nullptr);

/// As `score_boards`, writing what the command `score` prints.
ScoreSummary score_and_report(const Sink& sink, const Dictionary& dictionary, const Stream& stream,
                              const ScoreOptions& options, Format format = Format::text, Runner* runner = nullptr);

}  // namespace lexigrid
