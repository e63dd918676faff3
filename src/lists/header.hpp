// A header is a row that does not fit its columns' profiles. Known names are one more sign.
#pragma once

#include <span>

#include "table/rows.hpp"

namespace lexigrid::detail {

enum class HeaderSigns : std::uint8_t { too_few, enough, plenty };

HeaderSigns signs_of_a_header(const TableRow& row, std::span<const TableRow> below);

}  // namespace lexigrid::detail
