// Checks a puzzle of straight lines for missing, repeated and blocked words.
#pragma once

#include "lexigrid/puzzle.hpp"

namespace lexigrid::detail {

Audit audit_lines(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options, Runner* runner);

}  // namespace lexigrid::detail
