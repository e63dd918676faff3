#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "report/page/prose.hpp"

namespace lexigrid::detail::page {

struct Chapter {
  std::string number;  ///< Perhaps none.
  std::string title;
  std::size_t start = 0;  ///< Among the pages that are set so far, from 0.
};

bool has_front_matter(const PageOptions& options);

std::string book_title_of(const PageOptions& options, const Labels& labels);

/// Up to `most`, with no word broken if that can be helped.
double size_of_book_title(const std::string& title, double most, const Sheets& sheets);

/// The language's name for a word search, on tiles: a row for each word of it.
void put_tiles(std::string_view name, Sheets& sheets);

std::vector<Paragraph> copyright_notice(const PageOptions& options, const Labels& labels);

struct Introduction {
  Introduction(const PageOptions& options, const Labels& labels);

  std::string heading;  ///< Its own, if it opens with one.
  std::vector<Paragraph> body;
};

/// Puts a title page, a copyright page, the contents and any introduction before the pages that are set, which then
/// start on a right-hand page.
void add_front_matter(const std::vector<Chapter>& chapters, const Labels& labels, Sheets& sheets);

}  // namespace lexigrid::detail::page
