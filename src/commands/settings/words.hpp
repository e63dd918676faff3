// Which words are looked for, and which must not appear.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/session.hpp"
#include "commands/settings/language.hpp"
#include "commands/settings/reading.hpp"

namespace lexigrid::commands {

class BlockSettings {
 public:
  /// For a puzzle, which has the built-in blocked words unless it is told otherwise.
  void declare(Options& options);
  void declare_no_default(Options& options);

  /// For a command that has them only when it is told to.
  void declare_with_clean(Options& options, std::string clean_help);

  [[nodiscard]] bool has_no_default() const { return !by_default_; }
  Blocking for_puzzle(const TextSettings& text, Host& host) { return load(by_default_, text, host); }
  Blocking as_asked(const TextSettings& text, Host& host) { return load(clean_, text, host); }

 private:
  void declare_lists(Options& options);
  Blocking load(bool built_in, const TextSettings& text, Host& host);

  std::vector<Input> lists_;
  bool by_default_ = true;
  bool clean_ = false;
};

/// The listed words win over a grid file's own list, which wins over any dictionary, which wins over the language's.
class WordSettings {
 public:
  /// With the text options, and those that block words.
  void declare(Options& options, std::string clean_help = "Leave out rude words");

  /// Reads the grid, and keeps any word list and language that its file has.
  Grid load_grid(GridSettings& grid, GridOptions reading, Host& host);

  [[nodiscard]] bool are_listed() const { return list_ || !in_grid_file_.empty(); }
  [[nodiscard]] bool names_a_dictionary() const { return dictionary_ || common_ || language_list_.is_given(); }

  std::vector<std::string> load_list(Host& host);
  KeptWords& load_all(Session& session, Host& host);

  /// Less the words that are blocked.
  KeptWords& load(Session& session, Host& host);

  /// For `ReportOptions::common`: the everyday words, if the format is JSON and the list is the built-in one.
  [[nodiscard]] std::optional<Dictionary> common_words(Format format) const;
  void describe_in(ReportOptions& report) const;
  [[nodiscard]] bool are_built_in() const;

  /// "the built-in English list (99 words)", of what `load` gave.
  [[nodiscard]] std::string describe(const Dictionary& loaded) const;

  TextSettings text;
  BlockSettings blocked;
  std::optional<int> min_length;
  std::optional<std::uint64_t> max_work;
  bool saved_with_plain_q = false;  ///< The grid's file says so.
  std::optional<PuzzleKind> kind;   ///< Of the puzzle; by default, what its file was saved as.

 private:
  void refuse_contradictions() const;

  std::optional<Input> dictionary_;
  LanguageList language_list_;
  bool common_ = false;
  bool skip_capitalized_ = false;
  std::optional<Input> list_;
  std::optional<std::vector<std::string>> listed_;  // its words, once they are read
  std::vector<std::string> in_grid_file_;
};

}  // namespace lexigrid::commands
