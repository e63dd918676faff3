#include "report/page/puzzle_pages.hpp"

#include <map>

#include "report/page/captions.hpp"
#include "report/page/grid_art.hpp"
#include "report/page/type.hpp"
#include "report/page/word_list.hpp"
#include "text/format.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

/// Everything of one page but the sizes of its type and cells.
class PuzzlePage {
 public:
  /// `number` counts from 1; it is 0 for a lone puzzle.
  PuzzlePage(const Puzzle& puzzle, std::size_t number, bool as_key, double title_size, const Sheets& sheets)
      : puzzle_(puzzle),
        entries_(puzzle, sheets.options.parts.words),
        message_(as_key ? "" : puzzle.message, sheets),
        as_key_(as_key),
        title_size_(title_size),
        blank_(sheets),
        label_(number == 0 ? "" : filled_in(labels_of(puzzle).puzzle, std::to_string(number))) {
    Sheets scratch = sheets;
    put_heading(scratch);
    room_ = scratch.room() - message_.height(sheets);
  }

  [[nodiscard]] double height_beside(ListType type) const {
    return has_list() ? room_ - blank_.style.gap - list_of(entries_, as_key_, type, blank_).height() : room_;
  }

  [[nodiscard]] double cell_beside(ListType type) const { return cell_within(height_beside(type)); }
  [[nodiscard]] double cell_alone() const { return cell_within(room_); }

  /// Whether the grid keeps cells of `least`, or all that it could have alone, with the list in this type.
  [[nodiscard]] bool keeps(double least, ListType type) const {
    return cell_beside(type) >= std::min(cell_alone(), least);
  }

  /// Returns the size of the grid's letters. A key keeps to one page, with or without its words, unless it has clues.
  double draw(ListType type, double cell, bool list_fits, Sheets& sheets) const {
    put_heading(sheets);
    std::optional<Columns> list;
    if (has_list() && (list_fits || !as_key_ || entries_.have_blanks)) list = list_of(entries_, as_key_, type, sheets);
    const Size size = puzzle_.grid.size();
    const double grid_height = (size.rows + 2 * kFrameGap) * cell;
    const double spare = std::max(0.0, room_ - grid_height - (list ? sheets.style.gap + list->height() : 0));
    sheets.y += label_.empty() ? std::min(spare / 3, 2 * sheets.style.gap) : 0;  // in a book, grids stand level
    const Page::Point corner{(sheets.width - size.cols * cell) / 2, sheets.y + kFrameGap * cell};
    const double letter = draw_grid(sheets, puzzle_, corner, cell, as_key_);
    if (puzzle_.level) sheets.mark_level(*puzzle_.level);
    sheets.y += grid_height;
    if (!list_fits) message_.draw(labels_of(puzzle_).hidden_message, sheets);  // it stays on its grid's page
    if (list) {
      sheets.y += sheets.style.gap + std::min(spare / 4, sheets.style.gap / 2);
      list->draw(sheets);
      run_on(*list, sheets,
             side_by_side(label_.empty() ? printable(puzzle_.title) : label_, labels_of(puzzle_).continued));
    }
    if (list_fits) message_.draw(labels_of(puzzle_).hidden_message, sheets);
    return letter;
  }

 private:
  [[nodiscard]] bool has_list() const { return !entries_.listed.empty(); }

  [[nodiscard]] double cell_within(double height) const {
    const Size size = puzzle_.grid.size();
    return std::min(
        {blank_.style.largest_cell, blank_.width / (size.cols + 2 * kFrameGap), height / (size.rows + 2 * kFrameGap)});
  }

  void put_heading(Sheets& sheets) const {
    const Labels labels = labels_of(puzzle_);
    const PageOptions& options = sheets.options;
    sheets.start_page(printable(puzzle_.title));
    if (!as_key_ && options.name_line) sheets.put_name_line(labels);
    sheets.put_label(side_by_side(label_, as_key_ ? labels.answer_key : ""));
    sheets.put_title(printable(puzzle_.title), title_size_);
    if (as_key_) {
      for (const std::string& secret : secrets_of(puzzle_, entries_)) sheets.put_caption(secret);
    } else {
      if (!puzzle_.caption.empty()) sheets.put_caption(printable(puzzle_.caption)), sheets.y += sheets.style.gap / 3;
      std::vector<std::string> sentences =
          options.instructions ? std::vector{printable(*options.instructions)} : instructions_for(puzzle_, entries_);
      if (Typeface(options, false).width(join(sentences, " ")) * sheets.style.label <= sheets.width)
        sentences = {join(sentences, " ")};
      for (const std::string& sentence : sentences) sheets.put_caption(sentence);
      if (!puzzle_.message.empty()) sheets.put_caption(std::string(labels.message_hint));
    }
    sheets.y += sheets.style.gap * 0.6;
  }

  const Puzzle& puzzle_;
  Entries entries_;
  MessageBlanks message_;
  bool as_key_;
  double title_size_;
  const Sheets& blank_;
  std::string label_;
  double room_ = 0;  // below the heading
};

/// The largest type at which each list that can fit its page leaves its grid cells in proportion.
ListType type_for(const std::vector<PuzzlePage>& pages, const std::vector<bool>& fits, const Style& style) {
  std::vector<ListType> types;
  for (int halves = static_cast<int>(2 * style.largest_word); halves >= 2 * style.smallest_word; --halves) {
    if (halves >= 2 * style.good_word) types.push_back({halves / 2.0, false});
    if (halves < 2 * style.good_word + 1) types.push_back({halves / 2.0, true});
  }
  if (std::count(fits.begin(), fits.end(), true) == 0) return {style.good_word, true};
  for (const ListType type : types) {
    bool suits_all = true;
    for (std::size_t index = 0; suits_all && index < pages.size(); ++index)
      suits_all =
          !fits[index] || pages[index].keeps(std::max(style.smallest_cell, style.cells_per_word * type.size), type);
    if (suits_all) return type;
  }
  return types.back();
}

}  // namespace

void note_run_ons(const std::vector<std::string>& titles, Messages* notes) {
  constexpr std::size_t kMostNamed = 5;
  if (titles.empty()) return;
  const std::vector<std::string> named(
      titles.begin(), titles.begin() + static_cast<std::ptrdiff_t>(std::min(titles.size(), kMostNamed)));
  note(notes, {"list-runs-on", Kind::hint},
       "the list of {}{} does not fit under its grid, and runs on to another page; give fewer words or a larger {}",
       join(named), titles.size() > kMostNamed ? say(" and {} more", titles.size() - kMostNamed) : "", option("paper"));
}

std::vector<std::size_t> add_puzzle_pages(const std::vector<Puzzle>& puzzles, bool as_keys, Sheets& sheets,
                                          Messages* notes) {
  Sheets blank = sheets;
  blank.pages.clear();
  const Style& style = sheets.style;
  double title_size = style.title;
  for (const Puzzle& puzzle : puzzles) title_size = std::min(title_size, sheets.title_size(printable(puzzle.title)));
  std::vector<PuzzlePage> pages;
  std::vector<bool> fits;
  for (const Puzzle& puzzle : puzzles) {
    pages.emplace_back(puzzle, puzzles.size() > 1 ? pages.size() + 1 : 0, as_keys, title_size, blank);
    fits.push_back(pages.back().keeps(style.smallest_cell, {style.smallest_word, true}));
  }
  const ListType type = type_for(pages, fits, style);

  const auto shape_of = [&](std::size_t index) {
    return std::pair(puzzles[index].grid.rows(), puzzles[index].grid.cols());
  };
  std::map<std::pair<int, int>, double> cells;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    double& cell = cells.try_emplace(shape_of(index), style.largest_cell).first->second;
    cell = std::min(cell, fits[index] ? pages[index].cell_beside(type) : pages[index].cell_alone());
  }

  std::vector<std::size_t> starts;
  std::vector<std::string> running_on;
  double smallest_letter = style.largest_cell;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    // A list that runs on faces its grid. The first puzzle keeps its right-hand page.
    if (sheets.options.bound && !as_keys && !fits[index] && index > 0) sheets.skip_to_left_hand_page();
    starts.push_back(sheets.pages.size());
    smallest_letter = std::min(smallest_letter, pages[index].draw(type, cells[shape_of(index)], fits[index], sheets));
    const std::string title = quote(puzzles[index].title);
    if (sheets.pages.size() > starts.back() + 1 && (running_on.empty() || running_on.back() != title))
      running_on.push_back(title);
  }
  if (as_keys) return starts;
  note_run_ons(running_on, notes);
  if (smallest_letter < style.legible_letter) {
    note(notes, {"letters-small", Kind::hint},
         "the grid's letters are only {} points on this paper; a smaller {} makes them larger",
         formatted("{:.1f}", smallest_letter), option("size"));
  }
  return starts;
}

double height_for_grid(const Puzzle& puzzle, bool several, const Sheets& sheets) {
  return PuzzlePage(puzzle, several ? 1 : 0, false, sheets.title_size(puzzle.title), sheets)
      .height_beside({sheets.style.good_word, true});
}

}  // namespace lexigrid::detail::page
