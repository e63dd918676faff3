#include "lists/labelled_lines.hpp"

#include <unordered_set>

#include "lists/markers.hpp"
#include "table/header.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

struct LabelledLine {
  TableCell label;
  std::string_view rest;
};

std::optional<LabelledLine> cut_label(const Line& line) {
  constexpr std::size_t kLongestLine = 1000;
  if (line.text.size() > kLongestLine) return {};
  std::optional<LabelledLine> cut;
  const std::size_t start = line.text.find_first_not_of(" \t-0123456789.:)");  // past any bullet or number
  for (const std::string_view mark : {": ", " - ", " – ", " — ", " = "}) {
    const std::size_t at = line.text.find(mark, start);
    if (at == std::string_view::npos || (cut && cut->label.text.size() < at)) continue;
    cut = {{trim(line.text.substr(0, at)), false, line.number}, trim(line.text.substr(at + mark.size()))};
  }
  return cut && cut->label.text.find_first_of(",;\t|\"") == std::string_view::npos ? cut : std::nullopt;
}

bool is_a_row_of_words(const LabelledLine& line) {
  const std::size_t cells = split(line.rest, ",;").size();
  return cells > 1 && 2 * split(line.rest, ",; ").size() <= 3 * cells;
}

}  // namespace

std::optional<WordList> read_labelled_lines(LineReader lines, NoteSink notes) {
  constexpr std::size_t kMostLines = 10'000;
  std::vector<LabelledLine> all;
  std::unordered_set<std::string_view> labels;
  std::size_t phrases = 0;
  while (const auto line = lines.next()) {
    if (is_comment(line->text)) continue;
    const std::optional<LabelledLine> cut = cut_label(*line);
    if (!cut || !labels.insert(cut->label.text).second || all.size() == kMostLines) return {};
    all.push_back(*cut);
    if (contains(cut->rest, ' ')) ++phrases;
  }
  if (all.size() < 2) return {};

  const Topic topic{Kind::assumed, all[0].label.line};
  WordList list;
  if (std::all_of(all.begin(), all.end(), is_a_row_of_words)) {
    note(notes, topic, "skipped each line's heading, such as {}; if those are the words, give them alone",
         quote(all[0].label.text));
    std::vector<TableCell> cells;
    for (const LabelledLine& line : all) {
      TableReader row(LineReader(line.rest, line.label.line), kAnySeparator, TableReader::Comments::are_rows);
      while (const auto cell = row.next()) cells.push_back(*cell);
    }
    drop_markers(cells, true, notes);
    for (const TableCell& cell : cells) {
      if (has_letter(cell.text)) list.words.push_back(cell.value());
    }
    return list;
  }
  if (2 * phrases <= all.size()) return {};

  note(notes, topic, "read each line as a word and its clue; if a line is one phrase, put it in quotes");
  if (column_holds(all[0].label.text) == Holds::words && column_holds(all[0].rest) == Holds::clues)
    all.erase(all.begin());
  std::vector<TableCell> words;
  words.reserve(all.size());
  for (const LabelledLine& line : all) words.push_back(line.label);
  drop_markers(words, true, notes);
  auto line = all.begin();
  for (const TableCell& word : words) {
    while (line->label.line != word.line) ++line;
    if (!has_letter(word.text)) continue;
    list.words.push_back(word.value());
    list.clues.push_back(printable(line->rest));
  }
  return list;
}

}  // namespace lexigrid::detail
