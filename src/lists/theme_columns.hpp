// The columns of a book's spreadsheet that speak of a whole theme: "Level", "Shape", "Fun fact".
#pragma once

#include <map>

#include "lexigrid/themes.hpp"
#include "lists/sheet.hpp"

namespace lexigrid::detail {

class ThemeColumns {
 public:
  ThemeColumns() = default;

  /// Takes those that it can use out of a sheet with a header, and leaves them empty. `spared` are the user's choices
  /// for words and clues.
  ThemeColumns(Spreadsheet& sheet, std::size_t titles, ThemeLayout layout, const std::vector<std::string>& spared,
               Messages* notes);

  /// `place` is the theme's among all, from 0.
  void apply_to(Theme& theme, std::size_t place) const;

 private:
  std::map<std::size_t, std::vector<std::pair<std::string Theme::*, std::string>>> by_theme_;
};

/// `why` is empty, or follows a comma.
void note_unused_column(const Spreadsheet& sheet, std::size_t column, Messages* notes, std::string_view why = {});

}  // namespace lexigrid::detail
