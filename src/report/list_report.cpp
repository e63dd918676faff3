#include "report/list_report.hpp"

#include "report/writer.hpp"

namespace lexigrid::detail {
namespace {

void write_table(Writer& out, const ListReading& reading, const std::vector<std::string>& sheets) {
  (out << R"({"sheets": )").json_array(sheets);
  (out << R"(, "names": )").json_array(reading.names);
  (out << R"(, "rows": [)").join(reading.first, ", ", [&](const auto& row) { out.json_array(row); });
  (out << R"(], "columns": [)").join(reading.roles.words, ", ", [&](std::size_t column) { out << column + 1; });
  out << R"(], "clueColumn": )" << (reading.roles.clues ? std::to_string(*reading.roles.clues + 1) : "null") << '}';
}

}  // namespace

void write_list_reading(const Sink& sink, const ListReading& reading, const std::vector<std::string>& sheets,
                        Format format) {
  const WordList& list = reading.list;
  Writer out;
  if (format == Format::json) {
    (out << R"({"format": 1, "words": )").json_array(list.words);
    (out << R"(, "clues": )").json_array(list.clues);
    write_table(out << R"(, "table": )", reading, sheets);
    (out << "}\n").flush(sink);
    return;
  }
  if (format == Format::csv) out << "word,clue\n";
  for (std::size_t at = 0; at < list.words.size(); ++at) {
    const std::string clue = at < list.clues.size() ? list.clues[at] : "";
    if (format == Format::csv) {
      out << CsvField{list.words[at]} << ',' << CsvField{clue} << '\n';
    } else {
      out << as_list_entry(list.words[at]) << (clue.empty() ? "" : ": ") << clue << '\n';
    }
    out.flush_if_large(sink);
  }
  out.flush(sink);
}

}  // namespace lexigrid::detail
