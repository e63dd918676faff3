// Which words are looked for, and which must not appear.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/session.hpp"
#include "commands/settings/reading.hpp"

namespace lexigrid::commands {

/// The listed words win over a grid file's own list, which wins over any dictionary.
class WordSettings {
 public:
  /// With the text options.
  void declare(Options& options);

  /// Reads the grid, and keeps any word list that its file has.
  Grid load_grid(GridSettings& grid, GridOptions reading, Host& host);

  [[nodiscard]] bool are_listed() const { return list_ || !in_grid_file_.empty(); }
  [[nodiscard]] bool names_a_dictionary() const { return dictionary_ || common_; }

  std::vector<std::string> load_list(Host& host);
  KeptWords& load(Session& session, Host& host);

  TextSettings text;
  std::optional<int> min_length;
  std::optional<std::uint64_t> max_work;

 private:
  std::optional<Input> dictionary_;
  bool common_ = false;
  bool skip_capitalized_ = false;
  std::optional<Input> list_;
  std::vector<std::string> in_grid_file_;
};

class BlockSettings {
 public:
  void declare(Options& options);

  [[nodiscard]] bool given() const { return !built_in_ || !lists_.empty(); }
  Blocking load(const TextSettings& text, Host& host);

 private:
  std::vector<Input> lists_;
  bool built_in_ = true;
};

}  // namespace lexigrid::commands
