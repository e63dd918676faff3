// Which way the themes of a spreadsheet run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lexigrid/themes.hpp"
#include "lists/sheet.hpp"

namespace lexigrid::detail {

/// In a table with a word on each row, the column that a header gives to the themes; nothing if it has no header.
std::optional<std::size_t> named_theme_column(const Spreadsheet& sheet);

/// True for "Theme,Word 1,Word 2" and "Title,Words".
bool heads_rows_of_words(const std::vector<std::string>& row);

/// The place of "Title" in a header such as "Title,Notes,Word 1,Word 2" or "Title,Notes,Words,,".
std::optional<std::size_t> title_before_numbered_words(const Spreadsheet& sheet);

/// Under such a header, keeps only the title and the words, in that order.
void drop_other_columns(Spreadsheet& sheet, std::size_t titles, Messages* notes);

/// Nothing, unless some sign points one way and none the other.
std::optional<ThemeLayout> plain_layout(const Spreadsheet& sheet);

}  // namespace lexigrid::detail
