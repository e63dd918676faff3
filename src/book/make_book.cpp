// Making puzzles to suit their pages: one size of grid for all, as large as leaves room for the lists.
#include "lexigrid/book.hpp"

#include <array>

#include "kinds/kinds.hpp"
#include "report/page/grid_art.hpp"
#include "report/page/puzzle_pages.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"
#include "wordsearch/maker/sizing.hpp"

namespace lexigrid {

using namespace detail;

namespace {

/// A longer word may run only across, and does not widen the grids of other themes.
constexpr int kLongWord = 15;

/// What a theme asks of its grid, and what its page allows.
struct Needs {
  int side = 0;     ///< Of the square that it would have by itself.
  int cells = 0;    ///< The fewest that its words go into without a long search.
  int longest = 0;  ///< In cells.
  double height = 0;
};

PuzzleOptions options_for(const Theme& theme, PuzzleOptions options) {
  options.title = theme.title;
  options.clues = theme.list.clues;
  return options;
}

Needs needs_of(const Theme& theme, const PuzzleOptions& options, bool several, const page::Sheets& sheets) {
  constexpr std::array<int, 3> kPercentByLevel{66, 72, 68};
  const maker::Recipe recipe(theme.list.words, options);
  Needs needs{.side = maker::comfortable_size(recipe, Shape(options.shape)).rows};
  Puzzle preview{
      .title = theme.title, .message = options.message, .language = options.folding.language, .kind = options.kind};
  for (const maker::Listing& listing : recipe.listings) {
    preview.matches.push_back({.word = listing.text});
    preview.clues.push_back(listing.clue);
    preview.secret.push_back(listing.secret);
  }
  preview.directions = recipe.words[0].directions;
  for (const maker::Word& word : recipe.words) {
    needs.cells += word.length();
    needs.longest = std::max(needs.longest, word.length());
  }
  const int percent = kPercentByLevel.at(recipe.overlap ? static_cast<std::size_t>(recipe.level) : 0);
  needs.cells = needs.cells * 100 / percent + static_cast<int>(recipe.message.size());
  needs.height = page::height_for_grid(preview, several, sheets);
  return needs;
}

double cell_of(Size size, const Needs& needs, const page::Sheets& sheets) {
  return std::min(sheets.width / (size.cols + 2 * page::kFrameGap), needs.height / (size.rows + 2 * page::kFrameGap));
}

/// The roomiest grid that has good cells, square if it can be; failing that, the one with the largest cells.
Size size_for(const Needs& needs, const page::Sheets& sheets) {
  constexpr double kWorthOfASquare = 1.08;
  const auto worth = [&](Size size) {
    const double squareness = size.rows == size.cols ? kWorthOfASquare : 1;
    const double cell = cell_of(size, needs, sheets);
    return cell >= sheets.style.good_cell ? sheets.style.good_cell + size.rows * size.cols * squareness : cell;
  };
  Size best{needs.side, needs.side};
  if (worth(best) >= sheets.style.good_cell) return best;
  for (int rows = std::max(std::min(needs.longest - 2, kLongWord - 3), 1);
       rows <= std::min(needs.side * 5 / 4, Puzzle::kMaxSide); ++rows) {
    for (int cols = std::max(needs.longest, rows * 3 / 4);
         cols <= std::min(std::max(rows * 3 / 2, needs.longest), Puzzle::kMaxSide); ++cols) {
      const bool has_room = rows * cols >= needs.cells && rows * cols <= needs.side * needs.side;
      if (has_room && worth({rows, cols}) > worth(best)) best = {rows, cols};
    }
  }
  return best;
}

/// Nothing for a theme that cannot share a page with its list at any size, or that is bad input.
std::vector<std::optional<Size>> choose_sizes(const std::vector<Theme>& themes, int copies,
                                              const PuzzleOptions& options, PageOptions page,
                                              std::vector<ThemeResult>& results) {
  std::vector<std::optional<Size>> sizes(themes.size(), options.size);
  if (options.size || row_of(options.kind).covers_grid || Shape(options.shape).size()) return sizes;
  page.measure = {};
  const std::size_t count = themes.size() * static_cast<std::size_t>(copies);
  const page::Sheets sheets(page, count + count / static_cast<std::size_t>(page.keys_per_page), count > 1);
  const auto fits = [&](const Needs& needs) {
    return cell_of(size_for(needs, sheets), needs, sheets) >= 0.9 * sheets.style.smallest_cell;
  };

  Needs shared{.height = sheets.height};
  std::vector<std::size_t> sharing;
  std::vector<int> sides;

  for (std::size_t index = 0; index < themes.size(); ++index) {
    try {
      const Needs needs = needs_of(themes[index], options_for(themes[index], options), count > 1, sheets);
      const Needs both{std::max(shared.side, needs.side), std::max(shared.cells, needs.cells),
                       std::max(shared.longest, needs.longest), std::min(shared.height, needs.height)};
      if (fits(needs) && options.shape.empty()) sizes[index] = size_for(needs, sheets);
      const bool has_a_long_word = needs.longest > kLongWord && needs.longest * needs.longest > 3 * needs.cells / 2;
      if (!fits(both) || (has_a_long_word && themes.size() > 1)) continue;
      shared = both;
      sharing.push_back(index);
      sides.push_back(needs.side);
    } catch (const Error& error) {
      results[index].failure = error.message();
    }
  }
  if (!sides.empty() &&
      options.shape.empty()) {  // the longest list is packed closer, rather than all the others sparsely
    std::sort(sides.begin(), sides.end());
    shared.side = std::max(sides[sides.size() / 2], shared.longest);
    while (shared.side * shared.side < shared.cells && shared.side < sides.back()) ++shared.side;
  }
  const Size size = options.shape.empty() ? size_for(shared, sheets) : Size{shared.side, shared.side};
  for (const std::size_t index : sharing) sizes[index] = size;
  if (themes.size() == 1 && size == Size{shared.side, shared.side}) sizes[0].reset();  // so that it is free to grow
  return sizes;
}

}  // namespace

std::vector<ThemeResult> make_book(const std::vector<Theme>& themes, int copies, const PuzzleOptions& options,
                                   const PageOptions& page, Runner* runner) {
  constexpr std::size_t kMostPuzzles = 10'000;
  page::check_options(page);
  if (copies < 1 || themes.size() * static_cast<std::size_t>(copies) > kMostPuzzles)
    fail({"too-many-puzzles", Kind::past_limit}, "a book holds from 1 to the limit of 10,000 puzzles; change {}",
         option("copies"));
  if (themes.size() > 1 && !options.spangram.empty())
    fail({"options-conflict", Kind::bad_option},
         "each theme needs its own spangram; put it first in its list, and leave out {}", option("spangram"));
  std::vector<ThemeResult> results(themes.size());
  const std::vector<std::optional<Size>> sizes = choose_sizes(themes, copies, options, page, results);
  for (std::size_t index = 0; index < themes.size(); ++index) {
    PuzzleOptions chosen = options_for(themes[index], options);
    chosen.seed += index * static_cast<std::size_t>(copies);  // so that a list given twice does not make one grid twice
    chosen.size = sizes[index];
    chosen.partial = options.partial && chosen.size == options.size;
    ThemeResult& result = results[index];
    while (result.puzzles.empty() && !result.failure) {
      try {
        result.puzzles = make_puzzles(themes[index].list.words, copies, chosen, runner);
      } catch (const Cancelled&) {
        throw;
      } catch (const Error& error) {
        if (chosen.size == options.size) result.failure = error.message();
        chosen.size = options.size;  // the shared size was too small for this one
        chosen.partial = options.partial;
      }
    }
  }
  return results;
}

}  // namespace lexigrid
