// The kinds of puzzle. To add one, write its maker and its audit in a folder, and give it a row.
#pragma once

#include <span>

#include "language/language.hpp"
#include "support/budget.hpp"
#include "wordsearch/maker/recipe.hpp"

namespace lexigrid::detail {

struct KindRow {
  std::string_view name;

  /// Throws `NoPuzzle` if none is found. Whatever it returns or throws after the meter has stopped means nothing.
  Puzzle (*make)(const maker::Recipe& recipe, const PuzzleOptions& options, Meter& meter);

  /// Solves a puzzle for its listed words, and says what is wrong with it.
  Audit (*audit)(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options, Runner* runner);

  /// What its sheet says of how words run. Null for straight lines, whose directions are named.
  std::string_view Labels::* rule = nullptr;

  bool covers_grid = false;  ///< Its words use every cell, so they decide its size.
};

/// In the order of `PuzzleKind`.
std::span<const KindRow> kinds();
inline const KindRow& row_of(PuzzleKind kind) { return kinds()[static_cast<std::size_t>(kind)]; }

}  // namespace lexigrid::detail
