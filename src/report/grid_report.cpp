// What `read` prints.
#include "report/grid_report.hpp"

#include "grid/access.hpp"
#include "grid/folding_lines.hpp"
#include "lists/word_list.hpp"
#include "report/writer.hpp"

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

void write_picture_fields(Writer& out, const PictureGrid& read) {
  (out << R"(, "doubtful": [)").join(read.doubtful, ", ", [&](Cell cell) { out << JsonCell{cell}; }) << ']';
  (out << R"(, "centres": [)").join(read.centres, ", ", [&](Point centre) {
    out << '[' << static_cast<int>(centre.x) << ", " << static_cast<int>(centre.y) << ']';
  }) << ']';
}

}  // namespace

void write_report(const Sink& sink, const GridFile& file, const ReportOptions& options) {
  write_reading(sink, file, nullptr, options);
}

void detail::write_reading(const Sink& sink, const GridFile& file, const PictureGrid* in_picture,
                           const ReportOptions& options) {
  Writer out;
  switch (options.format) {
    case Format::csv: write_csv_grid(out, sink, file.grid); break;
    case Format::json:
      open_json_report(out, sink, file.grid, file.folding);
      (out << R"(, "words": )").json_array(file.words);
      if (in_picture != nullptr) write_picture_fields(out, *in_picture);
      out << "}\n";
      break;
    case Format::text:
      if (file.grid.rows() == 1) {  // whose closing / keeps it from being read as a square
        out << file.grid.to_string() << '\n';
      } else {
        write_spaced_rows(out, sink, file.grid);
      }
      if (!file.words.empty()) out << "\nWords:\n";
      for (const std::string& word : file.words) out << as_list_entry(word) << '\n';
      out << folding_lines(file.folding, file.words);
      break;
  }
  out.flush(sink);
}

}  // namespace lexigrid
