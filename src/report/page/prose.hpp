// A copyright notice, an introduction or a blurb.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/page/sheets.hpp"

namespace lexigrid::detail::page {

struct Paragraph {
  std::string text;
  std::string bullet;  ///< "•" or "2.", if it is an item.
  bool is_heading = false;
  bool after_blank = false;
};

/// Lines that were wrapped in an editor are joined again.
std::vector<Paragraph> paragraphs_of(std::string_view text);

/// Sets them below `sheets.y`, and on more pages if need be.
void put_prose(const std::vector<Paragraph>& paragraphs, double size, Sheets& sheets);

/// Their height; nothing if they would not fit on one page.
std::optional<double> height_of_prose(const std::vector<Paragraph>& paragraphs, double size, const Sheets& sheets);

}  // namespace lexigrid::detail::page
