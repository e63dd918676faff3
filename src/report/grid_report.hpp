#pragma once

#include "lexigrid/picture.hpp"
#include "lexigrid/report.hpp"

namespace lexigrid::detail {

/// What `read` prints. If the grid was `in_picture`, JSON also has its doubtful cells, and where each cell is.
void write_reading(const Sink& sink, const GridFile& file, const PictureGrid* in_picture, const ReportOptions& options);

}  // namespace lexigrid::detail
