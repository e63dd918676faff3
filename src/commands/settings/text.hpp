// How files are read.
#pragma once

#include <string>

#include "lexigrid/text.hpp"

namespace lexigrid::commands {

class Options;

struct TextSettings {
  void declare(Options& options);

  /// For a command that shows clues.
  void declare_with_clues(Options& options);

  Folding folding;
  std::string encoding;
  std::string sheet;
  std::string column;
  std::string clue_column;
  std::string separator;
};

}  // namespace lexigrid::commands
