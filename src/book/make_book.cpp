// Making puzzles to suit their pages: one size of grid for all, as large as leaves room for the lists.
#include "lexigrid/book.hpp"

#include <array>
#include <map>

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
  if (!theme.level.empty()) options.level = parse_level(theme.level);
  if (const std::string name = ascii_lowercase(theme.shape); !name.empty())
    options.shape = name == "rectangle" || name == "square" || name == "none" ? "" : theme.shape;
  if (!theme.message.empty()) options.message = theme.message;
  if (!theme.caption.empty()) options.caption = theme.caption;
  if (!theme.spangram.empty() && row_of(options.kind).covers_grid) options.spangram = theme.spangram;
  return options;
}

Needs needs_of(const Theme& theme, const PuzzleOptions& options, bool several, const page::Sheets& sheets) {
  constexpr std::array<int, 3> kPercentByLevel{66, 72, 68};
  const maker::Recipe recipe(theme.list.words, options);
  const Size comfortable = maker::comfortable_size(recipe, Shape(options.shape));
  Needs needs{.side = std::max(comfortable.rows, comfortable.cols)};
  Puzzle preview{.title = theme.title,
                 .message = options.message,
                 .language = options.folding.language,
                 .kind = options.kind,
                 .caption = options.caption,
                 .disguise = options.disguise};
  for (const maker::Listing& listing : recipe.listings) {
    preview.matches.push_back({.word = listing.text});
    preview.clues.push_back(listing.clue);
    preview.secret.push_back(listing.secret);
    preview.articles.push_back(listing.article);
    if (options.disguise != Disguise::none) preview.disguised.push_back(listing.text);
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

/// The sizes of a book's grids. Themes of one shape share one, unless they are the levels of one list.
class GridSizes {
 public:
  /// A theme that is bad input gets its failure in `results`.
  GridSizes(const std::vector<Theme>& themes, int copies, const PuzzleOptions& options, PageOptions page,
            std::vector<ThemeResult>& results)
      : page_(estimated(std::move(page))),
        count_(themes.size() * static_cast<std::size_t>(copies)),
        sheets_(page_, count_ + count_ / static_cast<std::size_t>(page_.keys_per_page == 0 ? 2 : page_.keys_per_page),
                count_ > 1),
        sizes_(themes.size(), options.size) {
    if (options.size || row_of(options.kind).covers_grid) return;
    std::map<std::pair<std::string, std::optional<Level>>, std::vector<Member>> groups;
    for (std::size_t index = 0; index < themes.size(); ++index) {
      try {
        const PuzzleOptions own = options_for(themes[index], options);
        const bool is_graded = themes[index].is_graded;
        const bool fits_its_message = !own.message.empty() && own.kind == PuzzleKind::search && !is_graded;
        if (Shape(own.shape).size() || fits_its_message) continue;
        groups[{own.shape, is_graded ? own.level : std::nullopt}].push_back(
            {index, needs_of(themes[index], own, count_ > 1, sheets_)});
      } catch (const Error& error) {
        results[index].failure = error.message();
      }
    }
    const std::vector<Member>* easier = nullptr;
    for (const auto& [key, members] : groups) {
      share(members, Shape(key.first));
      if (key.second && easier != nullptr && easier->size() == members.size())
        outgrow(*easier, members, Shape(key.first));
      easier = key.second ? &members : nullptr;
    }
  }

  /// Nothing for a theme that is free to find its own.
  std::optional<Size> operator[](std::size_t theme) const { return sizes_[theme]; }

 private:
  struct Member {
    std::size_t theme = 0;
    Needs needs;
  };

  static PageOptions estimated(PageOptions page) { return page.measure = {}, page; }

  [[nodiscard]] bool fits(const Needs& needs) const {
    return cell_of(size_for(needs, sheets_), needs, sheets_) >= 0.9 * sheets_.style.smallest_cell;
  }

  void share(const std::vector<Member>& members, const Shape& shape) {
    Needs shared{.height = sheets_.height};
    std::vector<std::size_t> sharing;
    std::vector<int> sides;
    for (const auto& [theme, needs] : members) {
      const Needs both{std::max(shared.side, needs.side), std::max(shared.cells, needs.cells),
                       std::max(shared.longest, needs.longest), std::min(shared.height, needs.height)};
      if (fits(needs) && shape.is_rectangle()) sizes_[theme] = size_for(needs, sheets_);
      const bool has_a_long_word = needs.longest > kLongWord && needs.longest * needs.longest > 3 * needs.cells / 2;
      if (!fits(both) || (has_a_long_word && members.size() > 1)) continue;
      shared = both;
      sharing.push_back(theme);
      sides.push_back(needs.side);
    }
    if (!sides.empty() &&
        shape.is_rectangle()) {  // the longest list is packed closer, rather than all the others sparsely
      std::sort(sides.begin(), sides.end());
      shared.side = std::max(sides[sides.size() / 2], shared.longest);
      while (shared.side * shared.side < shared.cells && shared.side < sides.back()) ++shared.side;
    }
    const Size roomy = shape.in_proportion({shared.side, shared.side});
    const Size size = shape.is_rectangle() ? size_for(shared, sheets_) : roomy;
    for (const std::size_t theme : sharing) sizes_[theme] = size;
    if (sizes_.size() == 1 && size == roomy) sizes_[0].reset();  // so that it is free to grow
  }

  /// Two more rows and columns than the level below, or one if the page has no room for two.
  void outgrow(const std::vector<Member>& easier, const std::vector<Member>& harder, const Shape& shape) {
    const auto grown = [&](std::size_t index, int by) {
      const int side = easier[index].needs.side;
      const Size size = sizes_[easier[index].theme].value_or(Size{side, side});
      const int longer = std::min(std::max(size.rows, size.cols) + by, Puzzle::kMaxSide);
      return shape.is_rectangle() ? Size{std::min(size.rows + by, longer), std::min(size.cols + by, longer)}
                                  : shape.in_proportion({longer, longer});
    };
    int by = 2;
    for (std::size_t index = 0; index < harder.size(); ++index) {
      if (cell_of(grown(index, 2), harder[index].needs, sheets_) < 1.1 * sheets_.style.smallest_cell) by = 1;
    }
    for (std::size_t index = 0; index < harder.size(); ++index) sizes_[harder[index].theme] = grown(index, by);
  }

  PageOptions page_;
  std::size_t count_;
  page::Sheets sheets_;
  std::vector<std::optional<Size>> sizes_;
};

}  // namespace

std::vector<ThemeResult> make_book(const std::vector<Theme>& themes, int copies, const PuzzleOptions& options,
                                   const PageOptions& page, Runner* runner) {
  constexpr std::size_t kMostPuzzles = 10'000;
  page::check_options(page);
  if (copies < 1 || themes.size() * static_cast<std::size_t>(copies) > kMostPuzzles)
    fail({"too-many-puzzles", Kind::past_limit}, "a book holds from 1 to the limit of 10,000 puzzles; change {}",
         option("copies"));
  const auto is_another = [&](const Theme& theme) { return theme.title != themes[0].title; };
  if (std::any_of(themes.begin(), themes.end(), is_another) && !options.spangram.empty())
    fail({"options-conflict", Kind::bad_option},
         "each theme needs its own spangram; put it first in its list, and leave out {}", option("spangram"));
  std::vector<ThemeResult> results(themes.size());
  const GridSizes sizes(themes, copies, options, page, results);
  for (std::size_t index = 0; index < themes.size(); ++index) {
    ThemeResult& result = results[index];
    for (std::optional<Size> size = sizes[index]; result.puzzles.empty() && !result.failure; size = options.size) {
      try {
        PuzzleOptions chosen = options_for(themes[index], options);
        chosen.seed +=
            index * static_cast<std::size_t>(copies);  // so that a list given twice does not make one grid twice
        chosen.size = size;
        chosen.partial = options.partial && size == options.size;
        result.puzzles = make_puzzles(themes[index].list.words, copies, chosen, runner);
        for (Puzzle& puzzle : result.puzzles) puzzle.level = themes[index].level.empty() ? std::nullopt : chosen.level;
      } catch (const Cancelled&) {
        throw;
      } catch (const Error& error) {
        if (size == options.size)
          result.failure = error.message();  // or else the shared size was too small for this one
      }
    }
  }
  return results;
}

}  // namespace lexigrid
