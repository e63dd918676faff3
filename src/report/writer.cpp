#include "report/writer.hpp"

#include "grid/access.hpp"
#include "report/json_writer.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

void Writer::grow(std::size_t bytes) { buffer_.resize(2 * (size_ + bytes)); }

Writer& Writer::operator<<(JsonString json) {
  const auto is_safe = [](char c) { return c != '"' && c != '\\' && static_cast<unsigned char>(c) >= ' '; };
  *this << '"';
  if (std::all_of(json.text.begin(), json.text.end(), is_safe)) return *this << json.text << '"';
  for (const char c : json.text) {
    if (is_safe(c)) {
      *this << c;
    } else if (c >= ' ') {
      *this << '\\' << c;
    } else {  // not by {fmt}, all of which a flattened caller would take in
      *this << "\\u00" << static_cast<char>('0' + c / 16) << "0123456789abcdef"[c % 16];
    }
  }
  return *this << '"';
}

Writer& Writer::operator<<(CsvField field) {
  const std::string_view text = field.text;
  const auto is_safe = [](char c) { return c != '"' && c != ',' && c != ';' && static_cast<unsigned char>(c) >= ' '; };
  const bool formula = !text.empty() && !is_alnum(text[0]) && contains("=+-@\t\r", text[0]);
  if (!formula && std::all_of(text.begin(), text.end(), is_safe)) return *this << text;
  *this << (formula ? "\"'" : "\"");
  for (const char c : text) {
    if (c == '"') *this << c;
    *this << c;
  }
  return *this << '"';
}

void write_json(Writer& out, const results::Rows& rows) {
  const Grid& grid = *rows.grid;
  std::vector<std::string> labels = GridAccess::labels(grid, Notation::separated);
  for (std::string& label : labels) label = formatted("\"{}\"", label);  // a tile holds nothing that needs escaping
  out << "[[";
  int col = 0;
  for (const TileId id : GridAccess::cells(grid)) {
    if (col != 0) out << (col == grid.cols() ? "], [" : ", ");
    col = col == grid.cols() ? 1 : col + 1;
    out << labels[id];
    out.flush_if_large(*rows.sink);
  }
  out << "]]";
}

void write_csv_grid(Writer& out, const Sink& sink, const Grid& grid) {
  // Brackets keep long tiles from reading as words or rows, and quotes keep digits from reading as a size header.
  std::vector<std::string> labels = GridAccess::labels(grid, Notation::separated);
  const bool is_line = grid.rows() == 1 || grid.cols() == 1;
  for (std::string& label : labels) {
    if (count_clusters(std::string_view(label).substr(0, label.find(':'))) > (is_line ? 1 : 2) ||
        label.starts_with('-'))
      label = formatted("[{}]", label);
    if (is_number(label)) label = formatted("\"{}\"", label);
  }
  int col = 0;
  for (const TileId id : GridAccess::cells(grid)) {
    col = (col + 1) % grid.cols();
    out << labels[id] << (col == 0 ? '\n' : ',');
    out.flush_if_large(sink);
  }
}

}  // namespace lexigrid::detail
