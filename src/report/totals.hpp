// How a solve's report ends, which with `totals_only` is all of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/writer.hpp"

namespace lexigrid::detail {

struct Totals {
  std::optional<std::int64_t> score;  ///< For Boggle.
  std::uint64_t count = 0;            ///< Of words, or of matches.
  bool complete = true;
  Stop stop = Stop::none;
  std::vector<std::string> missing;
  std::optional<std::string> leftover;
};

inline Totals totals_of(const BoggleResult& result) {
  return {result.score, result.words.size(), result.complete, result.stop, result.missing};
}

inline Totals totals_of(const LineSummary& result) {
  return {{}, result.count, result.complete, result.stop, result.missing, result.leftover};
}

/// Any missing words and leftover letters, then a line such as "Score = 33".
void write_text_ending(Writer& out, const Totals& totals);

/// These write fields, each after a comma: "complete" and why not; "missing" and any "leftover".
void write_json_completeness(Writer& out, const Totals& totals);
void write_json_remainder(Writer& out, const Totals& totals);

void write_totals_only(const Sink& sink, const Totals& totals, Format format);

}  // namespace lexigrid::detail
