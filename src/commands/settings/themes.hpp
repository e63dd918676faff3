// Where the words of each puzzle come from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/option.hpp"
#include "lexigrid/book.hpp"

namespace lexigrid::commands {

/// Each list is a puzzle, as is each topic, and each theme of a book. The words that are given one by one go into them
/// all.
class ThemeSettings {
 public:
  void declare(Options& options);

  [[nodiscard]] bool is_book() const { return book_.has_value(); }

  /// A list that looks like a book is refused, unless `is_sized`.
  void load(const TextSettings& text, PuzzleKind kind, bool is_sized, Host& host);

  [[nodiscard]] std::size_t count() const { return themes_.size(); }

  /// So each copy is a theme of its own.
  [[nodiscard]] bool draws_words() const { return pick_.has_value(); }

  /// The loaded themes; or, in their order, as many of each as there are draws and `levels`.
  std::vector<Theme> deal(int copies, const std::vector<Level>& levels, const PuzzleOptions& puzzle, Host& host) const;

  /// `message`, saying which loaded theme it is about if there are several.
  [[nodiscard]] Message blame(std::size_t theme, Message message) const;

 private:
  void read_book(const TextSettings& text, Host& host);
  void read_typed(const TextSettings& text, bool is_sized, Host& host);

  std::vector<Input> typed_;
  std::vector<Input> lists_;
  std::optional<Input> book_;
  std::optional<ThemeLayout> layout_;
  std::optional<std::string> title_;
  std::vector<Theme> topics_;
  std::optional<std::size_t> pick_;

  std::vector<Theme> themes_;
  WordList in_every_theme_;
  std::vector<std::string> names_;  // by theme, for messages
};

}  // namespace lexigrid::commands
