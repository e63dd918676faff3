#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/text.hpp"
#include "request.hpp"

namespace lexigrid::web {

struct Reply {
  std::string result;  ///< JSON.
  Notes notes;
  std::vector<std::string> pages;  ///< In SVG.
  std::vector<std::string> words;  ///< The entries of the list that came with a grid.
  std::vector<int> lengths;        ///< Of each word on a board, in letters.
};

/// Runs "boggle", "search", "check", "roll" or "make"; or "read", with which the page takes in a file.
void run_command(std::string_view name, Request& request, Reply& reply);

}  // namespace lexigrid::web
