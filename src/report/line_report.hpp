// The pieces of a word search's report.
#pragma once

#include "report/json_writer.hpp"
#include "report/terminal.hpp"

namespace lexigrid::detail {

inline results::Line view_of(const Match& match) {
  results::Line view{match.word, match.start, match.end, match.direction, match.length, match.wildcards};
  view.path = match.path;
  return view;
}

/// For drawing a grid on a terminal: each word in a colour of its own.
std::vector<Mark> mark_matches(const Grid& grid, const std::vector<Match>& matches);

/// A line of text or CSV, or a JSON object.
void write_match(Writer& out, Format format, const results::Line& match);

}  // namespace lexigrid::detail
