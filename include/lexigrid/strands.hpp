#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lexigrid/dictionary.hpp"
#include "lexigrid/grid.hpp"
#include "lexigrid/puzzle.hpp"
#include "lexigrid/runner.hpp"

namespace lexigrid {

/// Words on paths of touching tiles, which between them use each tile of a board once.
struct StrandsCover {
  std::vector<Match> words;  ///< The spangram, which joins two opposite sides; then the others, by their first tiles.
};

struct StrandsOptions {
  static constexpr std::size_t kMaxCells = 64;
  static constexpr std::size_t kMaxCovers = 100;
  static constexpr int kShortestWord = 4;

  std::optional<int> answers;  ///< With the spangram. By default, any number will do.
  std::size_t top = 1;         ///< How many covers to give.
  int min_length = kShortestWord;
  std::vector<std::string> required;      ///< Answers that are known, in the dictionary or not.
  Blocking blocking;                      ///< Its `more` are no answers, but may be parts of a phrase that is.
  bool phrases = true;                    ///< An answer may be several of the dictionary's words.
  std::optional<std::uint64_t> max_work;  ///< In steps.
};

struct StrandsResult {
  std::vector<StrandsCover> solutions;  ///< The likeliest first. No two have the same words.
  Messages messages;                    ///< With no cover: how to go on.
  Stop stop = Stop::none;               ///< Why the search was cut short, if it was: then there may be likelier covers.
};

/// Finds the likeliest answers to a Strands board. English words are weighed by how usual they are; those of other
/// languages, only by their length.
StrandsResult solve_strands(const Grid& board, const Dictionary& dictionary, const StrandsOptions& options = {},
                            Runner* runner = nullptr);

/// The cells, in reading order, of the word of the first cover that the most others agree on. It is the spangram only
/// if all the rest are `known`; and empty if that is too, or if there is no cover.
std::vector<Cell> strands_hint(const std::vector<StrandsCover>& covers, const std::vector<std::string>& known = {},
                               const Folding& folding = {});

}  // namespace lexigrid
