// What stands beside a list's entries and is no part of them: bullets, numbering and counts.
#pragma once

#include <vector>

#include "table/table.hpp"

namespace lexigrid::detail {

/// Trims the cells' text, and drops those that are only numbering or counts. Quoted text is left as it is.
/// In a `typed` list, "apollo 11" is never a word and its count.
void drop_markers(std::vector<TableCell>& cells, bool typed, NoteSink notes);

}  // namespace lexigrid::detail
