// The options that `make` and `search --audit` share.
#pragma once

#include <string>
#include <vector>

#include "command.hpp"
#include "input.hpp"
#include "lexigrid/puzzle.hpp"

namespace lexigrid::cli {

struct BlockSettings {
  std::vector<std::string> lists;
  bool without_built_in = false;

  void add_options(Command& command) {
    command.add_texts("--block", "LIST", "More words that must not appear: a file, or a,b,c", lists);
    command.add_flag("--no-default-block", "Do not block the built-in list of rude English words", without_built_in);
  }

  [[nodiscard]] bool given() const { return without_built_in || !lists.empty(); }

  [[nodiscard]] Blocking load(const std::string& encoding) const {
    Blocking blocking{.built_in = !without_built_in};
    for (const std::string& list : lists) {
      const std::vector<std::string> words = read_list(list, "--block", encoding);
      blocking.more.insert(blocking.more.end(), words.begin(), words.end());
    }
    return blocking;
  }
};

}  // namespace lexigrid::cli
