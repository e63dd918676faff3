// What Amazon KDP asks of a paperback. Other printers ask much the same.
#pragma once

#include <cstddef>
#include <vector>

#include "lexigrid/page.hpp"

namespace lexigrid::detail::page {

constexpr double kInch = 72;
constexpr double kLeastType = 7;
constexpr double kLeastPen = 0.75;
constexpr double kBleed = kInch / 8;

double least_gutter(std::size_t pages);
double spine_width(std::size_t pages, bool cream);

/// Names all that would be refused in these pages.
void note_refusals(const std::vector<Page>& pages, const PageOptions& options, Messages* notes);

/// Those of them that hold for a cover too.
void note_refused_text(const std::vector<Page>& pages, Messages* notes);

}  // namespace lexigrid::detail::page
