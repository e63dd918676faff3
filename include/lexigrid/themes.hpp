#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/word_list.hpp"

namespace lexigrid {

/// The words of one puzzle.
struct Theme {
  std::string title;
  WordList list;

  // Each of these, if it has one, takes the place of the book's.
  std::string level;  ///< "easy", "medium" or "hard".
  std::string shape;  ///< As in `PuzzleOptions`, or "rectangle".
  std::string message;
  std::string caption;
  std::string spangram;

  bool is_graded = false;  ///< It is the same list as a theme at another level, and the harder has the larger grid.
};

/// The names of the built-in English topics, such as "ocean".
std::vector<std::string> topic_names();

/// Its title, and thirty words or more. For an unknown name, the error gives the near ones.
Theme topic(std::string_view name);

enum class ThemeLayout : std::uint8_t {
  rows,     ///< Each row is a title, then its words.
  columns,  ///< Each column is.
  pairs,    ///< Each row is a title, one word, and perhaps its clue.
};

struct ThemeOptions {
  static constexpr std::size_t kMaxThemes = 1000;

  std::optional<ThemeLayout> layout;  ///< Without it, a table whose layout is not plain is refused.
  std::string encoding;               ///< As for `decode_text`.
  std::string language;               ///< These four are as for a list.
  std::string column;
  std::string clue_column;
  std::string separator;
};

/// A spreadsheet of themes, in any of the forms in docs/books.md.
std::vector<Theme> parse_themes(std::string_view bytes, const ThemeOptions& options = {}, Messages* notes = nullptr);

}  // namespace lexigrid
