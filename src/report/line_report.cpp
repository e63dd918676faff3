// What `search` prints.
#include "report/line_report.hpp"

#include "report/terminal.hpp"
#include "report/totals.hpp"
#include "support/parts.hpp"
#include "wordsearch/hit_reader.hpp"

namespace lexigrid {

using namespace detail;

void detail::write_match(Writer& out, Format format, const results::Line& match) {
  switch (format) {
    case Format::text:
      out << match.word;
      if (match.path.empty()) out.put(TextLine{match.start, match.end, match.direction, match.length});
      if (match.path.empty() && match.length == 1) out.take_back(1);
      if (!match.path.empty()) (out << ": ").join(match.path, " ", [&](Cell cell) { out << TextCell{cell}; });
      if (match.spangram) out << ", spangram";
      write_text_wildcards(out, match.wildcards);
      if (match.secret) out << ", secret";
      if (!match.clue.empty()) out << ": " << match.clue;
      out << '\n';
      break;
    case Format::json: write_json(out, match); break;
    case Format::csv:
      out << CsvField{match.word};
      out.put(',', match.start.row + 1, ',', match.start.col + 1, ',', match.end.row + 1, ',', match.end.col + 1, ',',
              match.direction, ',', match.length, '\n');
      break;
  }
}

namespace {

constexpr std::string_view separator_for(Format format) { return format == Format::json ? ", " : ""; }

[[gnu::noinline]] void write_whole_match(Writer& out, Format format, const Match& match, CommonWords& common) {
  results::Line line = view_of(match);
  line.common = common.have(match.word);
  write_match(out, format, line);
}

/// Writes lines of text straight from their cells, up to the first hit that is not so simple. Returns the rest.
[[gnu::flatten, gnu::noinline]] std::span<const LineHit> write_plain_lines(Writer& out, const LineSearch& search,
                                                                           std::span<const LineHit> hits) {
  constexpr std::size_t kAtOnce = 64;
  HitReader reader(search, hits.front().start);
  const LineHit* next = hits.data();
  const LineHit* const end = next + std::min(hits.size(), kAtOnce);
  out.with_pen(kAtOnce * Pen::kRoom, [&](Pen& pen) {
    for (; next != end; ++next) {
      const LineHit hit = *next;
      char* const word_end = reader.spell(hit, pen.next);
      if (word_end == nullptr) return;
      pen.next = word_end;
      const Cell start = reader.start_of(hit);
      pen << TextLine{start, LineSearch::cell_along(start, hit.direction, hit.tiles - 1), hit.direction, hit.letters}
          << '\n';
    }
  });
  return hits.subspan(static_cast<std::size_t>(next - hits.data()));
}

[[gnu::flatten]] void write_hits(Writer& out, const LineSearch& search, std::span<const LineHit> hits,
                                 const ReportOptions& options) {
  if (hits.empty()) return;
  const Format format = options.format;
  CommonWords common(options);
  Speller speller(search.lexicon());
  HitReader reader(search, hits.front().start);
  while (format != Format::text || !(hits = write_plain_lines(out, search, hits)).empty()) {
    const LineHit hit = hits.front();
    std::array<char, HitReader::kRoom> letters;
    out << separator_for(format);
    if (const char* const end = reader.spell(hit, letters.data())) {
      const std::string_view word(letters.data(), static_cast<std::size_t>(end - letters.data()));
      const Cell start = reader.start_of(hit);
      write_match(out, format,
                  {word,
                   start,
                   LineSearch::cell_along(start, hit.direction, hit.tiles - 1),
                   hit.direction,
                   hit.letters,
                   {},
                   common.have(word)});
    } else {
      write_whole_match(out, format, search.match_of(hit, speller), common);
    }
    if ((hits = hits.subspan(1)).empty()) return;
  }
}

/// Writes all that stands round the matches. `write_all` writes those, and gives what they came to.
void write_search(Writer& out, const Sink& sink, const Grid& grid, const ReportOptions& options,
                  const std::function<const LineSummary&()>& write_all) {
  if (options.format == Format::json) {
    results::Searched search{{{&grid, &sink}, options.folding}};
    search.matches.write = [&](Writer& /*out*/) {
      const results::Totals totals = totals_of(write_all());
      search.remainder = totals.remainder;
      search.completeness = totals.completeness;
    };
    write_document(out, search);
  } else if (options.format == Format::csv) {
    out << "word,start_row,start_col,end_row,end_col,direction,length\n";
    write_all();
  } else {
    write_text_ending(out, totals_of(write_all()));
  }
  out.flush(sink);
}

}  // namespace

std::vector<Mark> detail::mark_matches(const Grid& grid, const std::vector<Match>& matches) {
  std::vector<Mark> marks(cell_count(grid.size()));
  int colour = 0;
  for (const Match& match : matches) {
    for (const Cell cell : match.cells()) marks.at(index_of(cell, grid.size())).colour = colour;
    ++colour;
  }
  return marks;
}

void write_report(const Sink& sink, const Grid& grid, const LineResult& result, const ReportOptions& options) {
  if (options.totals_only) return write_totals_only(sink, totals_of(result), options.format);
  Writer out;
  if (fits_terminal(grid, options)) draw_grid(out, grid, mark_matches(grid, result.matches), options);
  write_search(out, sink, grid, options, [&]() -> const LineSummary& {
    CommonWords common(options);
    out.join(result.matches, separator_for(options.format), [&](const Match& match) {
      write_whole_match(out, options.format, match, common);
      out.flush_if_large(sink);
    });
    return result;
  });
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

  struct alignas(64) Piece {  // a cache line each, as different threads write them
    Writer text;
  };
  Slots<Piece> pieces;
  LineSearch& search = LineSolverAccess::search(solver);
  const std::string_view separator = separator_for(options.format);
  const auto prepare = [&](std::uint64_t part, std::span<const LineHit> hits) {
    Writer& text = pieces.of(part).text;
    text.clear();
    write_hits(text, search, hits, options);
  };
  std::size_t leading_separator = separator.size();
  const auto deliver = [&](std::uint64_t part, std::span<const LineHit> hits) {
    if (!hits.empty()) sink(pieces.of(part).text.view().substr(std::exchange(leading_separator, 0)));
    pieces.release(part);
  };
  Writer out;
  LineSummary summary;
  write_search(out, sink, grid, options, [&]() -> const LineSummary& {
    out.flush(sink);
    return summary = search.run(grid, {prepare, deliver}, runner);
  });
  return summary;
}

}  // namespace lexigrid
