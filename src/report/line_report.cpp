// What `search` prints.
#include "report/line_report.hpp"

#include "report/terminal.hpp"
#include "report/totals.hpp"
#include "support/parts.hpp"
#include "wordsearch/line_search.hpp"

namespace lexigrid {

using namespace detail;

void detail::write_match(Writer& out, Format format, const MatchView& match) {
  switch (format) {
    case Format::text:
      out.word(match.word)
          .put(' ', TextCell{match.start}, " -> ", TextCell{match.end}, ' ', match.direction, ", ", match.length,
               " letters");
      if (match.length == 1) out.take_back(1);
      write_text_wildcards(out, match.wildcards);
      if (match.secret) out << ", secret";
      if (!match.clue.empty()) out << ": " << match.clue;
      out << '\n';
      break;
    case Format::json:
      out << R"({"word": )" << JsonString{match.word};
      out.put(R"(, "start": )", JsonCell{match.start}, R"(, "end": )", JsonCell{match.end}, R"(, "direction": ")",
              match.direction, R"(", "length": )", match.length);
      write_json_wildcards(out, match.wildcards);
      if (match.common != nullptr) match.common->write(out, match.word);
      if (!match.clue.empty()) out << R"(, "clue": )" << JsonString{match.clue};
      if (match.secret) out << R"(, "secret": true)";
      out << '}';
      break;
    case Format::csv:
      out << CsvField{match.word};
      out.put(',', match.start.row + 1, ',', match.start.col + 1, ',', match.end.row + 1, ',', match.end.col + 1, ',',
              match.direction, ',', match.length, '\n');
      break;
  }
}

namespace {

constexpr std::string_view separator_for(Format format) { return format == Format::json ? ", " : ""; }

void write_opening(Writer& out, const Sink& sink, const Grid& grid, const ReportOptions& options) {
  const Format format = options.format;
  if (format == Format::csv) out << "word,start_row,start_col,end_row,end_col,direction,length\n";
  if (format != Format::json) return;
  open_json_report(out, sink, grid, options.folding);
  out << R"(, "matches": [)";
}

void write_ending(Writer& out, const LineSummary& summary, Format format) {
  const Totals totals = totals_of(summary);
  if (format == Format::text) write_text_ending(out, totals);
  if (format != Format::json) return;
  write_json_remainder(out << ']', totals);
  write_json_completeness(out, totals);
  out << "}\n";
}

std::vector<Mark> mark_matches(const Grid& grid, const std::vector<Match>& matches) {
  std::vector<Mark> marks(cell_count(grid.size()));
  int colour = 0;
  for (const Match& match : matches) {
    const int steps = std::max(std::abs(match.end.row - match.start.row), std::abs(match.end.col - match.start.col));
    for (int step = 0; step <= steps; ++step) {
      marks.at(index_of(LineSearch::cell_along(match.start, match.direction, step), grid.size())).colour = colour;
    }
    ++colour;
  }
  return marks;
}

}  // namespace

void write_report(const Sink& sink, const Grid& grid, const LineResult& result, const ReportOptions& options) {
  if (options.totals_only) return write_totals_only(sink, totals_of(result), options.format);
  Writer out;
  if (fits_terminal(grid, options)) draw_grid(out, grid, mark_matches(grid, result.matches), options);
  write_opening(out, sink, grid, options);
  CommonField common(options);
  out.join(result.matches, separator_for(options.format), [&](const Match& match) {
    MatchView view = view_of(match);
    view.common = &common;
    write_match(out, options.format, view);
    out.flush_if_large(sink);
  });
  write_ending(out, result, options.format);
  out.flush(sink);
}

LineSummary search_and_report(const Sink& sink, const Grid& grid, LineSolver& solver, const ReportOptions& options,
                              Runner* runner) {
  if (options.totals_only) {
    LineSummary summary = solver.count(grid, runner);
    write_totals_only(sink, totals_of(summary), options.format);
    return summary;
  }
  if (fits_terminal(grid, options)) {  // the drawing comes first, and needs every match
    LineResult result = solver.solve(grid, runner);
    write_report(sink, grid, result, options);
    return std::move(static_cast<LineSummary&>(result));
  }

  Writer out;
  write_opening(out, sink, grid, options);
  out.flush(sink);

  struct alignas(64) Piece {  // a cache line each, as different threads write them
    Writer text;
  };
  Slots<Piece> pieces;
  LineSearch& search = LineSolverAccess::search(solver);
  const std::string_view separator = separator_for(options.format);
  const auto prepare = [&](std::uint64_t part, std::span<const LineHit> hits) __attribute__((flatten)) {
    Writer& text = pieces.of(part).text;
    text.clear();
    CommonField common(options);
    for (std::size_t i = 0; i < hits.size(); ++i) {
      // A spelling is two cache misses away, one after the other.
      const auto word_ahead = [&](std::size_t by) { return hits[std::min(i + by, hits.size() - 1)].word; };
      __builtin_prefetch(&search.lexicon().starts[word_ahead(8)]);
      __builtin_prefetch(search.lexicon().spelling(word_ahead(4)).data());
      const LineHit& hit = hits[i];
      const Cell start = search.start_of(hit);
      const Cell end = LineSearch::cell_along(start, hit.direction, hit.tiles - 1);
      write_match(text << separator, options.format,
                  {search.lexicon().spelling(hit.word),
                   start,
                   end,
                   hit.direction,
                   hit.letters,
                   search.wildcards_of(hit),
                   {},
                   &common});
    }
  };
  std::size_t leading_separator = separator.size();
  const auto deliver = [&](std::uint64_t part, std::span<const LineHit> hits) {
    if (!hits.empty()) sink(pieces.of(part).text.view().substr(std::exchange(leading_separator, 0)));
    pieces.release(part);
  };
  LineSummary summary = search.run(grid, {prepare, deliver}, runner);
  write_ending(out, summary, options.format);
  out.flush(sink);
  return summary;
}

}  // namespace lexigrid
