// Lists in which an entry takes several lines.
//
//   # ember                 ember                  ember                  Word: ember
//   A glowing coal.           a glowing coal       a glowing coal         Meaning: a glowing coal
#pragma once

#include <optional>

#include "table/outline.hpp"

namespace lexigrid::detail {

/// A row for each entry; nothing if the lines are not of this kind.
std::optional<Table> table_of_stanzas(const std::vector<OutlineLine>& lines);

}  // namespace lexigrid::detail
