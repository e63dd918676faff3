// Checks puzzles whose words bend, with the ordinary solvers, which share nothing with the makers.
#pragma once

#include "lexigrid/puzzle.hpp"

namespace lexigrid::detail {

Audit audit_snakes(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options,
                   Runner* runner);
Audit audit_strands(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options,
                    Runner* runner);

/// How a maker audits its own grid. A word of one letter over and over has countless paths, so the work is limited.
AuditOptions audit_options_for(const PuzzleOptions& options);

}  // namespace lexigrid::detail
