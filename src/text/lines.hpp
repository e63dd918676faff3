// Walking through a text's lines.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

struct Line {
  std::string_view text;
  std::size_t number = 0;    ///< From 1.
  bool after_blank = false;  ///< A blank line stood just above it.
};

/// The lines of a text that are not blank; LF, CRLF and CR all end one. A line is also blank if it is a spreadsheet's
/// empty row or a table's rule. Copy the reader to look ahead.
class LineReader {
 public:
  explicit LineReader(std::string_view text, std::size_t first_number = 1) : rest_(text), number_(first_number) {}

  std::optional<Line> next();
  [[nodiscard]] std::optional<Line> peek() const { return LineReader(*this).next(); }

  /// Moves past the line that holds this place in `rest`.
  void skip_through(const char* place);

  /// The text not yet read.
  [[nodiscard]] std::string_view rest() const { return rest_; }

  /// The lines from here up to where `later`, a copy of this reader, has got to.
  [[nodiscard]] LineReader up_to(const LineReader& later) const {
    return LineReader(rest_.substr(0, rest_.size() - later.rest_.size()), number_);
  }

 private:
  Line take_line();

  std::string_view rest_;
  std::size_t number_;
};

}  // namespace lexigrid::detail
