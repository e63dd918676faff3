// The last lines of a puzzle that is saved as text, which say how its letters are compared and its cells joined:
//
//   Language: tr
//   Accents: ignored
//   Neighbours: hex
//   Edges: joined
//   Kind: snake
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/grid.hpp"

namespace lexigrid::detail {

/// Only those without which some of the `words` would not be found.
std::string folding_lines(const Folding& folding, const std::vector<std::string>& words);

/// Nothing for a plain one.
std::string topology_lines(Topology topology);

/// Nothing for an empty name.
std::string kind_line(std::string_view kind);

/// Each takes any off the end of `text`.
std::string take_kind_line(std::string_view& text);
std::optional<Topology> take_topology_lines(std::string_view& text);
Folding take_folding_lines(std::string_view& text);

}  // namespace lexigrid::detail
