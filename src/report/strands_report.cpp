// What `strands` prints.
#include "report/line_report.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

void write_cover(Writer& out, const Grid& board, const StrandsCover& cover, const ReportOptions& options) {
  if (options.colour) draw_grid(out, board, mark_matches(board, cover.words), options);
  for (const Match& word : cover.words) {
    results::Line view = view_of(word);
    view.spangram = &word == cover.words.data();
    write_match(out, Format::text, view);
  }
}

void write_cells_in_csv(Writer& out, std::span<const Cell> cells) {
  out.join(cells, " ", [&](Cell cell) { out << 'r' << cell.row + 1 << 'c' << cell.col + 1; }) << '\n';
}

}  // namespace

void write_report(const Sink& sink, const Grid& board, const StrandsResult& result, const ReportOptions& options) {
  Writer out;
  results::Covered covered{{{&board, &sink}, options.folding}, {result.stop}};
  if (options.format == Format::csv) out << "solution,word,spangram,path\n";
  for (const StrandsCover& cover : result.solutions) {
    std::vector<results::Strand>& words = covered.solutions.emplace_back().words;
    const std::size_t number = covered.solutions.size();
    for (const Match& word : cover.words) {
      words.push_back({word.word, word.path, words.empty()});
      if (options.format != Format::csv) continue;
      out << number << ',' << CsvField{word.word} << (words.back().spangram ? ",yes," : ",,");
      write_cells_in_csv(out, word.path);
    }
    if (options.format != Format::text) continue;
    if (result.solutions.size() > 1) out << (number > 1 ? "\n" : "") << "Solution " << number << ":\n";
    write_cover(out, board, cover, options);
  }
  if (options.format == Format::json) write_document(out, covered);
  out.flush(sink);
}

void write_strands_hint(const Sink& sink, const Grid& board, const std::vector<Cell>& hint, Stop stop,
                        const ReportOptions& options) {
  Writer out;
  if (options.format == Format::json) {
    write_document(out, results::Covered{{{&board, &sink}, options.folding}, {stop}, {}, hint});
  } else if (options.format == Format::csv) {
    write_cells_in_csv(out << "tiles\n", hint);
  } else if (!hint.empty()) {
    draw_grid(out, board, mark_matches(board, {Match::along("", hint, 0)}), options);
    out << "One answer uses these " << counted(hint.size(), "tile") << ": ";
    out.join(hint, " ", [&](Cell cell) { out << TextCell{cell}; }) << '\n';
  }
  out.flush(sink);
}

}  // namespace lexigrid
