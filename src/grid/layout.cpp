#include "grid/layout.hpp"

#include <utility>

#include "grid/extent.hpp"
#include "grid/header.hpp"
#include "grid/row.hpp"
#include "lists/heading.hpp"
#include "lists/word_list.hpp"

namespace lexigrid::detail {
namespace {

void add_words(LineReader list, Layout& layout, Messages* notes) {
  for (std::string& word : read_list(list, ListPlace::beside_grid, notes).words)
    layout.words.push_back(std::move(word));
}

void read_above(const GridStart& start, Layout& layout, Messages* notes) {
  for (const Line& line : start.above) {
    const Row row(line.text);
    const bool heads_csv =
        &line == &start.above.back() && row.is_delimited() && Row(start.rows.peek().value().text).is_delimited();
    if (is_list_heading(line.text) || heads_csv) {
      add_words(LineReader(line.text, line.number), layout, notes);
      note(notes, {"list-above-grid", Kind::assumed, line.number}, "read {} above the grid as its word list",
           counted(layout.words.size(), "word"));
    } else {
      note(notes, {"title-skipped", Kind::skipped, line.number}, "skipped the title {}", quote(row.body));
    }
  }
}

LineReader without_key(LineReader lines, Messages* notes) {
  for (LineReader here = lines, ahead = lines; const auto line = ahead.next(); here = ahead) {
    if (!opens_a_key(line->text)) continue;
    note(notes, {"key-skipped", Kind::skipped, line->number}, "skipped the key, and all below it");
    return lines.up_to(here);
  }
  return lines;
}

/// Where clues stand in place of the list, the words are those of the key: "1. cat (1,1) -> (1,3) E", or where they
/// bend "1. cat: (1,1) (1,2) (2,2)".
void read_answers(LineReader lines, Layout& layout, Messages* notes) {
  const std::size_t first = lines.peek().value().number;
  while (const auto line = lines.next()) {
    const std::size_t arrow = line->text.find(") -> (");
    const std::size_t step = line->text.find(") (");
    const std::size_t end = arrow != std::string_view::npos  ? line->text.rfind('(', arrow)
                            : step != std::string_view::npos ? line->text.rfind(": (", step)
                                                             : step;
    if (end == std::string_view::npos) continue;
    std::string_view word = line->text.substr(0, end);
    if (const std::size_t dot = word.find(". "); is_number(word.substr(0, dot)))
      word.remove_prefix(std::min(dot + 1, word.size()));
    if (has_letter(word)) layout.words.push_back(printable(trim(word)));
  }
  note(notes, {"words-from-key", Kind::skipped, first}, "skipped the clues, and read {} from their key",
       counted(layout.words.size(), "word"));
}

/// A programming contest's list says first how many words it has.
LineReader without_count(LineReader lines) {
  LineReader rest = lines;
  const std::optional<Line> first = rest.next();
  const std::optional<std::int64_t> count = first ? to_number(trim(first->text)) : std::nullopt;
  return count && std::cmp_equal(*count, split(rest.rest(), " \t\r\n").size()) ? rest : lines;
}

void read_below(LineReader lines, Layout& layout, Messages* notes) {
  const std::optional<Line> first = lines.peek();
  if (!first) return;
  // A heading in any language will do here, since nothing else could stand in this place.
  if (const auto rest = after_heading(first->text); rest || names_a_word_list(first->text)) {
    lines.next();
    if (rest && !trim(*rest).empty()) lines = LineReader(spanning(*rest, lines.rest()), first->number);
  }
  const bool touches_the_grid = !first->after_blank && lines.rest().data() <= first->text.data();
  add_words(without_count(lines), layout, notes);
  if (touches_the_grid && split(first->text, " ").size() > 2 && !layout.words.empty() &&
      layout.words[0] == trim(first->text)) {
    const std::string spaced = join(layout.words, " ");  // "CAT DOG HEN" is no phrase there
    std::vector<std::string_view> words = split(spaced, " ");
    std::erase_if(words, [](std::string_view word) { return !has_letter(word); });
    layout.words.assign(words.begin(), words.end());
  }
  note(notes, {"list-below-grid", Kind::assumed, first->number}, "read {} below the grid as its word list",
       counted(layout.words.size(), "word"));
}

}  // namespace

Layout find_grid(LineReader lines, const GridOptions& options, Messages* notes) {
  if (!lines.peek()) fail({"grid-empty"}, "the grid is empty; give its rows, one a line or parted by /");
  Layout layout;
  const GridStart start = find_start(lines, options);
  read_above(start, layout, notes);

  const std::optional<HeadedGrid> headed = read_header(start.rows, options);
  const LineReader below = headed ? headed->after : after_the_rows(start, options, notes);
  layout.grid = headed ? headed->cells : start.rows.up_to(below);
  if (headed) layout.header = headed->size;
  if (const auto first = headed ? headed->words.peek() : std::nullopt) {
    add_words(headed->words, layout, notes);
    note(notes, {"list-above-grid", Kind::assumed, first->number}, "read {} above the grid as its word list",
         counted(layout.words.size(), "word"));
  }
  if (const auto heading = below.peek(); heading && ascii_lowercase(trim(heading->text)) == "clues:") {
    read_answers(below, layout, notes);
  } else {
    read_below(without_key(below, notes), layout, notes);
  }
  return layout;
}

}  // namespace lexigrid::detail
