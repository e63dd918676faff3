// Plain text as headings, items and other lines, before any is cut into cells.
#pragma once

#include <vector>

#include "table/rows.hpp"

namespace lexigrid::detail {

struct OutlineLine {
  std::string_view text;  ///< Without its bullet or number. A quoted cell may carry it over several lines.
  std::size_t number = 0;
  TableRow::Form form = TableRow::Form::plain;
  bool after_blank = false;
  std::uint8_t indent = 0;
};

/// The next line, with any others that a quoted cell in it runs over.
std::optional<Line> next_record(LineReader& lines);

std::vector<OutlineLine> outline_of(LineReader lines);

/// `text` without a bullet, or a number that can be nothing else: "1. cat", unlike "7 Up" and "3.14".
std::string_view without_marker(std::string_view text);

}  // namespace lexigrid::detail
