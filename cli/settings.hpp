// The options that several commands share, and what they load.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "lexigrid/lexigrid.hpp"
#include "output.hpp"

namespace lexigrid::cli {

struct Settings {
  /// --fold-accents, --lang, --encoding
  void add_text_options(Command& command);
  /// --dict, --common, --skip-capitalized, --words, --min-length, and the text options
  void add_dictionary_options(Command& command);
  /// --game, --plain-q, --points
  void add_game_options(Command& command);
  /// --size
  void add_size_option(Command& command, std::string help);
  /// --format, -o, --threads
  void add_output_options(Command& command, std::vector<std::string> formats_written = {"text", "json", "csv"});
  /// --max-work
  void add_work_option(Command& command);
  /// --count
  void add_count_option(Command& command);
  /// --seed
  void add_seed_option(Command& command);

  [[nodiscard]] Rules rules() const;
  [[nodiscard]] BoggleOptions boggle_options() const;

  /// `options` with the size, language and encoding.
  [[nodiscard]] GridOptions grid_options(GridOptions options) const;

  /// Reads BOARD or GRID, and keeps any word list that its file has.
  Grid load_grid(const std::string& argument, const GridOptions& options);

  /// The listed words if there are any, and otherwise the dictionary.
  [[nodiscard]] Dictionary load_dictionary() const;
  [[nodiscard]] bool has_listed_words() const { return words || !words_in_grid_file.empty(); }

  /// The one asked for, or that of the output file's ending, or "text".
  [[nodiscard]] std::string format_name() const;
  [[nodiscard]] Format format() const;

  /// The one given, or a fresh one, which it reports.
  [[nodiscard]] std::uint64_t seed_or_fresh() const;

  Folding folding;
  std::string encoding;
  std::optional<std::string> dictionary;
  bool common = false;
  bool skip_capitalized = false;
  std::optional<std::string> words;
  std::vector<std::string> words_in_grid_file;
  std::optional<int> min_length;
  std::string game = "classic";
  bool plain_q = false;
  std::optional<std::string> points;
  std::optional<Size> size;
  std::vector<std::string> formats;
  std::string chosen_format;
  std::string output;
  std::optional<int> threads;
  std::optional<std::uint64_t> max_work;
  bool count = false;
  std::optional<std::uint64_t> seed;
};

/// The last line of a solve's text, for --count.
std::string total_line(const std::string& name, std::int64_t total, bool complete);

/// Notes missing words where the output has no place for them.
void note_missing(const std::vector<std::string>& missing, const Settings& settings);

/// Commits the output, unless Ctrl-C cut it short, and gives the exit status. `met` is false if a word was missing.
Status finish(Output& output, bool complete, bool met);

}  // namespace lexigrid::cli
