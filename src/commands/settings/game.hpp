// The rules of a game of Boggle or of a word search, and its luck.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/settings/words.hpp"

namespace lexigrid::commands {

class GameSettings {
 public:
  void declare(Options& options);

  /// For a word search, which takes the flag so that one set of options can serve both games.
  void declare_only_plain_q(Options& options);

  /// For a command that reads a board and scores nothing.
  void declare_only_reading(Options& options);

  [[nodiscard]] Rules rules() const;
  [[nodiscard]] BoggleOptions with(const WordSettings& words) const;
  [[nodiscard]] bool is_named() const { return name_.has_value(); }

 private:
  std::optional<std::string> name_;
  bool plain_q_ = false;
  std::optional<std::string> points_;
};

/// Notes those of the `absent` words that would be on the board if Q were only Q.
void hint_at_plain_q(const std::vector<std::string>& absent, const Grid& board, GridSettings& grid,
                     const Dictionary& dictionary, BoggleOptions options, Runner& runner, Host& host);

/// The same for a whole dictionary, of which `found` are on the board. Any Q would give a few words such as "qat" by
/// itself, so this notes only those that are spelt with a Q and a U tile.
void hint_at_q_beside_u(const BoggleResult& found, const Grid& board, GridSettings& grid, const Dictionary& dictionary,
                        BoggleOptions options, Runner& runner, Host& host);

void declare_directions(Options& options, const std::string& by_default, std::vector<Direction>& directions);

class SeedSetting {
 public:
  void declare(Options& options);

  /// The one given, or a fresh one, which it notes.
  std::uint64_t given_or_fresh(Host& host) const;

 private:
  std::optional<std::uint64_t> seed_;
};

}  // namespace lexigrid::commands
