// Pages in the making. Everything is set within the margins, from (0, 0) to (width, height), and moved into place at
// the end, when it is known which side of the spine each page falls on.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "language/language.hpp"
#include "report/page/printer.hpp"

namespace lexigrid::detail::page {

constexpr double kSoftInk = 0.7;

PageSize size_of(const PageOptions& options);
void check_size(PageSize size);

/// Throws for options that no pages could be set by.
void check_options(const PageOptions& options);

/// "Puzzle {}" with its value.
std::string filled_in(std::string_view label, const std::string& value);

/// Sizes in points.
struct Style {
  double title;
  double label;
  double gap;
  double largest_word;
  double good_word;
  double smallest_word;
  double largest_cell;
  double good_cell;
  double smallest_cell;   ///< The word list runs on to the next page before cells get smaller than this.
  double cells_per_word;  ///< Keeps the list's type in proportion to the grid's.
  double legible_letter;
  double smallest_in_key;
};

class Sheets {
 public:
  /// `page_count` decides the gutter. Throws if the margins leave no room.
  Sheets(const PageOptions& chosen, std::size_t page_count, bool numbered);

  void start_page(const std::string& title);
  Page& page() { return pages.back(); }
  [[nodiscard]] double room() const { return height - y; }

  /// These set something across the page at `y`, and move down past it.
  void put_centred(std::string text, double size, bool bold, double ink = 1);
  void put_label(const std::string& label);
  void put_name_line(const Labels& labels);
  void put_title(const std::string& title, double size);
  void put_caption(const std::string& caption);

  /// As large as `size` and `most_height` allow, in lines of about equal length.
  void put_fitted(const std::string& text, double size, double most_height, bool bold, double ink = 1);

  /// "Name ______", between two shares of the width, on the baseline.
  void put_blank(std::string_view label, double from, double to, double baseline);

  /// The size that lets this title stand on one line, within limits.
  [[nodiscard]] double title_size(const std::string& title) const;

  /// A page with nothing on it, if the next would otherwise be on the other side.
  void skip_to_right_hand_page();
  void skip_to_left_hand_page();

  /// In the corner beside the page's number: a dot for easy, and three for hard.
  void mark_level(Level level);

  /// Numbers the pages, but for blank ones and `unnumbered` at the front, and moves them into place. A book that reads
  /// `leftward` has its spine on the right.
  std::vector<Page> finish(std::size_t unnumbered, bool leftward);

  const PageOptions& options;
  Style style{};
  double width = 0;
  double height = 0;  ///< Less any room for the page's number.
  double y = 0;       ///< How far down the last page is filled.
  std::vector<Page> pages;
  PageSize paper;
  double margin = 0;
  double gutter = 0;

 private:
  bool numbered_;
};

/// Sets pages with `set`, and again if there prove to be so many that they need a wider gutter than was allowed for.
std::vector<Page> with_enough_gutter(const PageOptions& options, std::size_t least_pages, Messages* notes,
                                     const std::function<std::vector<Page>(std::size_t, Messages*)>& set);

}  // namespace lexigrid::detail::page
