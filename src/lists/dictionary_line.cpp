#include "lists/dictionary_line.hpp"

#include "table/phrases.hpp"
#include "table/table.hpp"
#include "text/casing.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::string_view kGaps = " \t,;";

/// Without a rank before it, or counts after it.
std::string_view without_figures(std::string_view line) {
  constexpr std::string_view kBreaks = " \t,;|:()\"";
  for (int figures = 0; figures < 4; ++figures) {
    const std::string_view inner = trim(line, kBreaks);
    const std::size_t first_gap = inner.find_first_of(kBreaks);
    if (first_gap == std::string_view::npos) break;
    const std::size_t last_gap = inner.find_last_of(kBreaks);
    if (is_a_figure(inner.substr(last_gap + 1))) {
      line = trim(inner.substr(0, last_gap), kBreaks);
    } else if (is_a_figure(inner.substr(0, first_gap))) {
      line = trim(inner.substr(first_gap), kBreaks);
    } else {
      break;
    }
  }
  return line;
}

bool opens_like_a_definition(std::string_view rest) {
  const std::string_view first = take_piece(rest, kGaps);
  if (is_one_of(first[0], "([<{=:") || first == "-" || first == "–" || first == "—") return true;
  if (is_among(first, " noun verb adjective adverb adj adv ")) return true;
  return rest.starts_with(' ') && is_among(first, " a an the to n. v. adj. adv. ");
}

}  // namespace

DictionaryLine::DictionaryLine(std::string_view line) {
  constexpr std::size_t kLongest = 4096;
  line = trim(line.substr(0, std::min(line.find(" # "), kLongest)), " \t,;|");
  const std::string_view entry = without_figures(line);
  const bool counted = entry.size() != line.size() && !is_a_figure(entry);
  if (counted && entry.find_first_of(kGaps) == std::string_view::npos) {
    head = entry;
    form = Form::count;
    return;
  }

  // The first cell is the entry if the second is a phrase: "ice cream<TAB>a cold pudding".
  std::string_view rest = line;
  const TableCell first = take_cell(rest, {contains(line, '\t') ? "\t" : ",;|"});
  const std::string_view second = take_cell(rest, {",;\t|"}).text;
  if (contains(second, ' ') && (contains(line, '\t') || first.quoted || !contains(first.text, ' '))) {
    head = first.text;
    form = Form::definition;
    return;
  }

  rest = counted ? entry : line;
  const std::string_view word = take_piece(rest, " \t,;|");
  head = trim(word.substr(0, word.find(':')), "\"");
  if (trim(rest, kGaps).empty()) return;
  const bool stands_out = has_capital(word) && !has_small_letter(word) && has_small_letter(rest);
  const bool defined = stands_out || head.size() < trim(word, "\"").size() || opens_like_a_definition(rest);
  form = defined ? Form::definition : has_a_linking_word(rest) ? Form::prose : Form::words;
  if (!counted || form != Form::words) return;
  form = Form::count;
  if (entry.find_first_of("\t,;|") == std::string_view::npos) head = entry;  // "New York 51" is not "New"
}

}  // namespace lexigrid::detail
