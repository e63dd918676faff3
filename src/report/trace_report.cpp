// What `trace` prints.
#include <array>

#include "lexigrid/play.hpp"
#include "report/writer.hpp"

namespace lexigrid {

using namespace detail;

namespace {

struct FaultWords {
  std::string_view name;
  std::string_view phrase;
};

const FaultWords& words_for(Fault fault) {
  static constexpr std::array<FaultWords, 6> kWords{{{"off-board", "the path leaves the board"},
                                                     {"hole", "the path enters a hole"},
                                                     {"not-touching", "the next tile does not touch"},
                                                     {"tile-reused", "a tile is used twice"},
                                                     {"too-short", "too short"},
                                                     {"not-in-dictionary", "not in the dictionary"}}};
  return kWords.at(static_cast<std::size_t>(fault));
}

void write_json_trace(Writer& out, const Trace& trace, const ReportOptions& options) {
  const auto write_cell = [&](Cell cell) { out << JsonCell{cell}; };
  out << R"(, "word": )" << JsonString{trace.word} << R"(, "points": )" << trace.points << R"(, "length": )"
      << trace.length;
  (out << R"(, "path": [)").join(trace.path, ", ", write_cell) << ']';
  write_json_wildcards(out, trace.wildcards);
  if (trace.fault) out << R"(, "reason": ")" << to_string(*trace.fault) << '"';
  if (!trace.fault) CommonField(options).write(out, trace.word);
  (out << R"(, "next": [)").join(trace.next, ", ", write_cell);
  out << R"(], "complete": )" << (trace.complete ? "true" : "false") << "}\n";
}

}  // namespace

std::string_view to_string(Fault fault) { return words_for(fault).name; }

void write_report(const Sink& sink, const Grid* board, const Trace& trace, const ReportOptions& options) {
  Writer out;
  if (options.format == Format::json) {
    if (board != nullptr) open_json_report(out, sink, *board, options.folding);
    if (board == nullptr) out << R"({"format": 1)";
    write_json_trace(out, trace, options);
  } else if (options.format == Format::csv) {
    out << "word,points,reason,next\n"
        << CsvField{trace.word} << ',' << trace.points << ',' << (trace.fault ? to_string(*trace.fault) : "") << ',';
    out.join(trace.next, " ", [&](Cell cell) { out << 'r' << cell.row + 1 << 'c' << cell.col + 1; }) << '\n';
  } else {
    if (!trace.path.empty()) {
      out << trace.word << (trace.word.empty() ? "" : ": ");
      out << (trace.fault ? std::string(words_for(*trace.fault).phrase)
                          : counted(static_cast<std::uint64_t>(trace.points), "point"));
      write_text_wildcards(out, trace.wildcards);
      out << '\n';
    }
    out << (trace.can_grow() ? "Next: " : "Next: none");
    out.join(trace.next, " ", [&](Cell cell) { out << TextCell{cell}; }) << (trace.complete ? "\n" : " (incomplete)\n");
  }
  out.flush(sink);
}

}  // namespace lexigrid
