#include "report/totals.hpp"

namespace lexigrid::detail {
namespace {

void write_last_line(Writer& out, const Totals& totals) {
  if (totals.score) {
    out << "Score = " << *totals.score;
  } else {
    out << "Matches = " << totals.count;
  }
  out << (totals.complete ? "\n" : " (incomplete)\n");
}

}  // namespace

void write_text_ending(Writer& out, const Totals& totals) {
  if (!totals.missing.empty())
    (out << (totals.complete ? "Missing: " : "Undecided: ")).join(totals.missing, ", ", [&](const std::string& word) {
      out << word;
    }) << '\n';
  if (totals.leftover) out << (totals.leftover->empty() ? "Leftover:" : "Leftover: ") << *totals.leftover << '\n';
  write_last_line(out, totals);
}

void write_json_completeness(Writer& out, const Totals& totals) {
  out << R"(, "complete": )" << (totals.complete ? "true" : "false");
  if (totals.stop != Stop::none)
    out << R"(, "stopped": ")" << (totals.stop == Stop::work_limit ? "work-limit" : "cancelled") << '"';
}

void write_json_remainder(Writer& out, const Totals& totals) {
  (out << R"(, "missing": )").json_array(totals.missing);
  if (totals.leftover) out << R"(, "leftover": )" << JsonString{*totals.leftover};
}

void write_totals_only(const Sink& sink, const Totals& totals, Format format) {
  Writer out;
  switch (format) {
    case Format::text: write_last_line(out, totals); break;
    case Format::csv:
      if (totals.score) out << "score,words\n" << *totals.score << ',';
      out << (totals.score ? "" : "matches\n") << totals.count << (totals.complete ? "\n" : ",incomplete\n");
      break;
    case Format::json:
      out << R"({"format": 1)";
      write_json_completeness(out, totals);
      if (totals.score) out << R"(, "score": )" << *totals.score;
      out << R"(, "count": )" << totals.count;
      write_json_remainder(out, totals);
      out << "}\n";
      break;
  }
  out.flush(sink);
}

}  // namespace lexigrid::detail
