// Boggle boards to play on paper, and their keys.
#include <map>

#include "report/page/board_art.hpp"
#include "report/page/captions.hpp"
#include "report/page/type.hpp"
#include "report/page/word_list.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;
using namespace detail::page;

namespace {

void put_writing_lines(const Labels& labels, Sheets& sheets) {
  const double pitch = std::min(sheets.options.large_print ? 36.0 : 27.0, sheets.room() / 3);
  const int columns = std::max(2, static_cast<int>(sheets.width / (5.5 * pitch)));
  const int rows = static_cast<int>((sheets.room() - sheets.style.label / 2) / pitch);
  const double width = (sheets.width + sheets.style.gap) / columns;
  for (int line = 0; line < (rows - 1) * columns; ++line) {
    const int row = line / columns;
    const Page::Point from{line % columns * width, sheets.y + (row + 1) * pitch};
    sheets.page().lines.push_back({from, {from.x + width - sheets.style.gap, from.y}, 0.6});
  }
  sheets.put_blank(labels.score, (columns - 1) * width / sheets.width, 1, sheets.y + rows * pitch - 2);
}

Columns words_by_length(const BoardSheet& sheet, const Labels& labels, ListType type, const Sheets& sheets) {
  constexpr std::size_t kMostColumnsOfWords = 8;
  std::map<int, std::vector<std::string>> by_length;
  for (const FoundWord& word : sheet.key) by_length[word.length].push_back(printable(word.word));
  std::vector<Block> blocks;
  for (const auto& [length, words] : by_length) {
    if (!blocks.empty()) blocks.back().height += type.size / 2;
    const std::string heading = filled_in(labels.letters, std::to_string(length));
    blocks.push_back({.texts = {{heading, {0, kAscent * type.size}, type.size, Page::Align::left, true}},
                      .width = Typeface(sheets.options, true).width(heading) * type.size,
                      .height = 1.4 * type.size,
                      .heads_next = true});
    for (const std::string& word : words) add_word(blocks, word, false, type, sheets);
  }
  const std::size_t pleasing = std::min(blocks.size() / 16 + 1, kMostColumnsOfWords);
  return {std::move(blocks), pleasing, sheets.width, type.size, reads_leftward(labels.letters)};
}

/// `number` counts from 1; it is 0 for a lone board. Returns the size of the board's letters.
double add_board_page(const BoardSheet& sheet, std::size_t number, bool as_key, Sheets& sheets) {
  const Labels& labels = language_or_english(sheet.language).labels;
  const PageOptions& options = sheets.options;
  const std::string title = printable(sheet.title.value_or(std::string(labels.board_title)));
  const std::string label = side_by_side(number == 0 ? "" : filled_in(labels.puzzle, std::to_string(number)),
                                         as_key ? labels.answer_key : "");
  sheets.start_page(title);
  if (!as_key && options.name_line) sheets.put_name_line(labels);
  sheets.put_label(label);
  sheets.put_title(title, sheets.title_size(title));
  if (!as_key)
    sheets.put_caption(
        printable(options.instructions.value_or(filled_in(labels.board_rule, std::to_string(sheet.min_length)))));
  sheets.y += sheets.style.gap * 0.6;
  const double letter = put_board(sheet.board, sheets.room() * (as_key ? 0.22 : 0.45), sheets);
  if (!as_key) {
    put_writing_lines(labels, sheets);
    return letter;
  }
  ListType type{sheets.style.largest_word, true};
  while (type.size - 1 >= sheets.style.smallest_word &&
         words_by_length(sheet, labels, type, sheets).height() > sheets.room())
    type.size -= 1;
  Columns words = words_by_length(sheet, labels, type, sheets);
  words.draw(sheets);
  run_on(words, sheets, side_by_side(label, labels.continued));
  return letter;
}

}  // namespace

std::vector<Page> lay_out_boards(const std::vector<BoardSheet>& boards, const PageOptions& options, Messages* notes) {
  check_options(options);
  return with_enough_gutter(options, boards.size(), notes, [&](std::size_t page_count, Messages* told) {
    Sheets sheets(options, page_count, boards.size() > 1);
    double smallest = sheets.style.largest_cell;
    for (std::size_t index = 0; options.parts.puzzle && index < boards.size(); ++index)
      smallest = std::min(smallest, add_board_page(boards[index], boards.size() > 1 ? index + 1 : 0, false, sheets));
    for (std::size_t index = 0; options.parts.key && index < boards.size(); ++index)
      add_board_page(boards[index], boards.size() > 1 ? index + 1 : 0, true, sheets);
    if (smallest < sheets.style.legible_letter) {
      note(told, {"letters-small", Kind::hint},
           "the board's letters are only {} points on this paper; a smaller {} makes them larger",
           formatted("{:.1f}", smallest), option("size"));
    }
    return sheets.finish(0, !boards.empty() && reads_leftward(language_or_english(boards[0].language).labels.title));
  });
}

}  // namespace lexigrid
