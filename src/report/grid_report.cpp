// What `read` prints.
#include "report/grid_report.hpp"

#include "grid/access.hpp"
#include "grid/last_lines.hpp"
#include "lists/word_list.hpp"
#include "report/json_writer.hpp"

namespace lexigrid {

using namespace detail;

namespace {

void write_spaced_rows(Writer& out, const Sink& sink, const Grid& grid) {
  std::vector<std::string> labels = GridAccess::labels(grid, Notation::bracketed);
  for (std::string& label : labels) {
    if (is_number(label)) label.insert(0, 1, '[') += ']';  // or it might read as a size, or as a row's number
  }
  const auto cols = static_cast<std::size_t>(grid.cols());
  for (auto cells = GridAccess::cells(grid); !cells.empty(); cells = cells.subspan(cols)) {
    out.join(cells.first(cols), " ", [&](TileId tile) { out << labels[tile]; }) << '\n';
    out.flush_if_large(sink);
  }
}

}  // namespace

void write_report(const Sink& sink, const GridFile& file, const ReportOptions& options) {
  write_reading(sink, file, {}, options);
}

void detail::write_reading(const Sink& sink, const GridFile& file, results::Reading more,
                           const ReportOptions& options) {
  Writer out;
  switch (options.format) {
    case Format::csv: write_csv_grid(out, sink, file.grid); break;
    case Format::json:
      more.grid = {{&file.grid, &sink}, file.folding};
      more.words = file.words;
      write_document(out, more);
      break;
    case Format::text:
      if (file.grid.rows() == 1) {  // whose closing / keeps it from being read as a square
        out << file.grid.to_string() << '\n';
      } else {
        write_spaced_rows(out, sink, file.grid);
      }
      if (!file.words.empty()) out << "\nWords:\n";
      for (const std::string& word : file.words) out << as_list_entry(word) << '\n';
      out << folding_lines(file.folding, file.words) << topology_lines(file.grid.topology()) << kind_line(file.kind);
      break;
  }
  out.flush(sink);
}

}  // namespace lexigrid
