#pragma once

#include <optional>
#include <vector>

#include "lexigrid/page.hpp"
#include "lexigrid/themes.hpp"

namespace lexigrid {

/// The copies of a theme's puzzle, or why there are none.
struct ThemeResult {
  std::vector<Puzzle> puzzles;
  std::optional<Message> failure;
};

/// As many themes as `copies`, each with `count` of this one's words, or all if it has no more. None comes again until
/// all have been drawn.
std::vector<Theme> draw_words(const Theme& theme, std::size_t count, int copies, std::uint64_t seed,
                              const Folding& folding = {});

/// The same theme at each level.
std::vector<Theme> at_levels(const Theme& theme, const std::vector<Level>& levels);

/// Names the words that are in more than one theme.
void note_repeated_words(const std::vector<Theme>& themes, const Folding& folding, Messages* notes);

/// Makes each theme's puzzles, under its title. Unless `options` give a size, the grids share one that leaves room on
/// the page for their lists. It does not depend on `page.measure`, so every format gets the same grids.
std::vector<ThemeResult> make_book(const std::vector<Theme>& themes, int copies, const PuzzleOptions& options,
                                   const PageOptions& page, Runner* runner = nullptr);

}  // namespace lexigrid
