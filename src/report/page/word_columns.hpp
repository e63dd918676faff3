// A puzzle's word list on the page.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "lexigrid/page.hpp"

namespace lexigrid::detail::page {

/// The words in even columns, each after a box to tick. Only a word wider than the page is broken.
class WordColumns {
 public:
  WordColumns(const std::vector<Match>& words, const PageOptions& options, double size, double width);

  [[nodiscard]] bool done() const { return next_ == lines_.size(); }

  /// What the words not yet drawn need.
  [[nodiscard]] double height() const;

  /// Draws as many of them as fit between `top` and `bottom`, centred on the page.
  void draw(Page& page, double top, double bottom, bool tick_boxes);

 private:
  struct Line {
    std::string text;
    double width = 0;
    bool starts_word = false;
  };

  [[nodiscard]] std::size_t rows_left() const { return (lines_.size() - next_ + columns_ - 1) / columns_; }

  double size_;
  double width_;
  bool right_to_left_ = false;
  std::vector<Line> lines_;
  std::size_t columns_ = 1;
  std::size_t next_ = 0;
};

}  // namespace lexigrid::detail::page
