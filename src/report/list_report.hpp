#pragma once

#include <string>
#include <vector>

#include "lexigrid/report.hpp"
#include "lists/word_list.hpp"

namespace lexigrid::detail {

/// What `read` prints of a list. `sheets` are the names of its workbook's, if it is in one.
void write_list_reading(const Sink& sink, const ListReading& reading, const std::vector<std::string>& sheets,
                        Format format);

}  // namespace lexigrid::detail
