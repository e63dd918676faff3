// Which separator most of a text's lines share.
#pragma once

#include <span>
#include <string>

#include "table/rows.hpp"

namespace lexigrid::detail {

struct Separator {
  enum class Kind : std::uint8_t {
    none,
    mark,         ///< Every `text`, as in CSV.
    custom,       ///< Every `text`, which sets a word off from what is said of it.
    spaces,       ///< Every run of spaces.
    label,        ///< A line's first colon, dash or the like.
    first_space,  ///< "abase to lower in rank"
    figures,      ///< The spaces beside a number: "river 5120"
    every_space,  ///< "plum pear lime kiwi"
  };

  Kind kind = Kind::none;
  std::string text;
  std::size_t columns = 0;  ///< As the first line has them, if it holds no sentence.
};

/// `lines` are a sample, without headings or markers.
Separator separator_of(std::span<const std::string_view> lines, const Splitting& splitting);

/// One line's cells, with no empty ones at the end.
std::vector<Field> cut_line(std::string_view line, const Separator& separator);

}  // namespace lexigrid::detail
