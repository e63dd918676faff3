// The order of a book's pages. SVG and PDF both draw this one layout.
#include "lexigrid/page.hpp"
#include "report/page/captions.hpp"
#include "report/page/front_matter.hpp"
#include "report/page/puzzle_pages.hpp"
#include "report/page/small_keys.hpp"
#include "text/letters.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;
using namespace detail::page;

namespace {

std::vector<Page> set_book(const std::vector<Puzzle>& puzzles, const PageOptions& options, std::size_t page_count,
                           Messages* notes) {
  const Labels labels = labels_of(puzzles.front());
  const bool has_front = has_front_matter(options);
  Sheets sheets(options, page_count, puzzles.size() > 1 || has_front);
  std::vector<Chapter> chapters;
  if (options.parts.puzzle) {
    const std::vector<std::size_t> starts = add_puzzle_pages(puzzles, false, sheets, notes);
    for (std::size_t index = 0; index < puzzles.size(); ++index)
      chapters.push_back({std::to_string(index + 1), printable(puzzles[index].title), starts[index]});
  }
  if (options.parts.key) {
    chapters.push_back({"", std::string(labels.answer_key), sheets.pages.size()});
    if (options.keys_per_page == 1 || !add_small_keys(puzzles, sheets, notes))
      add_puzzle_pages(puzzles, true, sheets, notes);
  }
  if (has_front && !chapters.empty()) add_front_matter(chapters, labels, sheets);
  return sheets.finish(has_front ? 2 : 0, is_bound_on_the_right(puzzles.front()));
}

}  // namespace

std::vector<Page> lay_out(const std::vector<Puzzle>& puzzles, const PageOptions& options, Messages* notes) {
  check_options(options);
  if (puzzles.empty()) return {};
  return with_enough_gutter(
      options, options.parts.puzzle ? puzzles.size() : 1, notes,
      [&](std::size_t page_count, Messages* told) { return set_book(puzzles, options, page_count, told); });
}

}  // namespace lexigrid
