// The lines of a list that are no entries: its title, its sections' headings, a line for the pupil's name.
#pragma once

#include "table/rows.hpp"

namespace lexigrid::detail {

/// Makes each of them a heading.
void mark_asides(Table& table);

}  // namespace lexigrid::detail
