#pragma once

#include <string>
#include <vector>

#include "commands/option.hpp"
#include "lexigrid/puzzle.hpp"

namespace lexigrid::commands {

void declare_directions(Options& options, const std::string& by_default, std::vector<Direction>& directions);

void declare_kind(Options& options, std::string help, std::optional<PuzzleKind>& kind);

}  // namespace lexigrid::commands
