// The rules of a game of Boggle.
#pragma once

#include <optional>
#include <string>

#include "commands/settings/words.hpp"

namespace lexigrid::commands {

class GameSettings {
 public:
  void declare(Options& options);

  /// For a word search, which takes the flag so that one set of options can serve both games.
  void declare_only_plain_q(Options& options);

  /// For a command that reads a board and scores nothing.
  void declare_only_reading(Options& options);

  /// Reads the game's record, and changes it by the other options. What follows is for after this.
  void load(const TextSettings& text, Host& host);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] BoggleOptions with(const WordSettings& words) const;
  [[nodiscard]] bool is_named() const { return game_.has_value(); }

  /// The options win over the topology that a grid was saved with.
  void change_topology(Grid& grid) const { grid.set_topology(changed(grid.topology())); }

  /// Gives a tile the value that a picture shows on it, where the game's own table has another.
  void take_printed_values(GridSettings& source, const Folding& folding, Grid& board, Host& host) const;

  /// Loads the game, and then a board of it.
  Grid load_board(GridSettings& grid, WordSettings& words, Host& host);

  /// The everyday words, if the game requires only those and the list tells them from the others.
  [[nodiscard]] std::optional<Dictionary> required_words(const WordSettings& words) const;

  /// With what `words` has to say.
  void describe_in(ReportOptions& report, const WordSettings& words) const;

 private:
  void declare_board(Options& options, const std::string& help);
  [[nodiscard]] Topology changed(Topology topology) const;

  std::optional<Input> game_;
  bool plain_q_ = false;
  std::optional<Neighbours> neighbours_;
  bool wrap_ = false;
  std::optional<std::string> points_;
  std::optional<std::string> values_;
  Rules rules_;
};

}  // namespace lexigrid::commands
