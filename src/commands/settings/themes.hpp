// Where the words of each puzzle come from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/option.hpp"
#include "lexigrid/book.hpp"

namespace lexigrid::commands {

/// Each list is a puzzle, as is each theme of a book. The words that are given one by one go into them all.
class ThemeSettings {
 public:
  void declare(Options& options);

  [[nodiscard]] bool is_book() const { return book_.has_value(); }

  /// `untitled` is for a theme with no title of its own. A list that looks like a book is refused, unless `is_sized`.
  std::vector<Theme> load(const TextSettings& text, const std::string& untitled, bool is_sized, Host& host);

  /// `message`, saying which theme it is about if there are several.
  [[nodiscard]] Message blame(std::size_t theme, Message message) const;

 private:
  std::vector<Input> typed_;
  std::vector<Input> lists_;
  std::optional<Input> book_;
  std::optional<ThemeLayout> layout_;
  std::optional<std::string> title_;
  std::vector<std::string> names_;  // by theme, for messages
};

}  // namespace lexigrid::commands
