#include "table/stanzas.hpp"

#include <functional>

#include "table/breaks.hpp"
#include "table/names.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"
#include "text/scripts.hpp"

namespace lexigrid::detail {
namespace {

using Outline = std::vector<OutlineLine>;

std::string_view bare_text(const OutlineLine& line) { return without_marker(trim(line.text, "# \t:")); }

bool is_a_headword(std::string_view text) {
  constexpr std::size_t kMostWords = 4;
  text = text.substr(0, text.find_first_of("([/", 1));
  const std::optional<Break> cut = first_break(text);
  return count_words(text) <= kMostWords && !is_a_sentence(text) && (!cut || is_grammar(cut->after));
}

/// True for "a glowing coal" and "Meaning: a coal", unlike an entry of its own: "flint: a stone", "elm, oak".
bool describes(std::string_view text, std::string_view headword) {
  if (script_of(text) != script_of(headword) || bracket_size(text) != 0 || is_grammar(text.substr(0, text.find(' '))))
    return true;
  if (const std::size_t dot = text.substr(0, 5).find('.');
      dot != std::string_view::npos && !has_capital(text.substr(0, dot)) && is_grammar(text.substr(0, dot)))
    return true;  // "v.减轻"
  const std::optional<Break> cut = first_break(text);
  if (!cut || count_words(cut->before) > 3 || is_a_sentence(cut->before))
    return is_a_sentence(text) || (count_words(text) > 1 && text.starts_with("to ")) ||
           (count_words(text) > 2 && !is_in_title_case(text));
  if (cut->is_a_label()) return column_holds(cut->before) != Holds::unknown;
  return text.find(", ") != std::string_view::npos && is_a_sentence(text) && has_a_linking_word(text) &&
         count_words(text) > 2 * split(text, ",;").size();
}

/// The first line that says more than how the word sounds, without any "Meaning:".
void offer_clue(TableRow& row, std::string_view text) {
  if (const auto cut = first_break(text); cut && cut->is_a_label() && column_holds(cut->before) != Holds::unknown) {
    if (column_holds(cut->before) != Holds::clues) return;
    text = cut->after;
  }
  if (row.cells.size() == 1 && bracket_size(text) != text.size() && !is_grammar(text))
    row.cells.push_back({std::string(text)});
}

std::optional<Table> under_headwords(const Outline& lines, const std::function<bool(std::size_t)>& opens) {
  constexpr std::size_t kMostMisfits = 200;
  Table table{.parting = Table::Parting::label};
  std::size_t followers = 0;
  std::size_t misfits = 0;
  std::size_t bare = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view text = bare_text(lines[at]);
    if (misfits + bare > kMostMisfits + table.rows.size() / 2) return {};
    if (opens(at)) {
      const bool has_more = at + 1 < lines.size() && !opens(at + 1) && lines[at + 1].form != TableRow::Form::heading;
      const bool is_a_title = lines[at].form == TableRow::Form::heading && (!has_more || !is_a_headword(text));
      misfits += is_a_title || is_a_headword(text) ? 0 : 2;
      bare += has_more || is_a_title ? 0 : 1;
      table.rows.push_back(
          {{{std::string(text)}}, lines[at].number, is_a_title ? lines[at].form : TableRow::Form::plain});
    } else if (!table.rows.empty() && table.rows.back().form != TableRow::Form::heading) {
      ++followers;
      misfits += describes(text, table.rows.back().at(0)) ? 0 : 1;
      offer_clue(table.rows.back(), text);
    }
  }
  const auto described = static_cast<std::size_t>(
      std::count_if(table.rows.begin(), table.rows.end(), [](const TableRow& row) { return row.cells.size() > 1; }));
  if (described < 2 || 3 * bare > described || 4 * misfits > followers || 2 * followers + 2 * described < lines.size())
    return {};
  return table;
}

/// The same few labels, over and over.
std::optional<Table> from_fields(const Outline& lines) {
  constexpr std::size_t kMostFields = 12;
  Table table{{{.form = TableRow::Form::keys}}};
  std::size_t unlabelled = 0;
  for (const OutlineLine& line : lines) {
    const std::optional<Break> cut = first_break(line.text);
    if (!cut || cut->mark != ":") {
      if (++unlabelled > kMostFields + table.rows.size()) return {};
      continue;
    }
    std::vector<Field>& names = table.rows[0].cells;
    const auto column = static_cast<std::size_t>(
        std::find_if(names.begin(), names.end(), [&](const Field& name) { return name.text == cut->before; }) -
        names.begin());
    if (column == kMostFields) return {};
    if (column == names.size()) names.push_back({std::string(cut->before)});
    if (column == 0) table.rows.push_back({.line = line.number});
    std::vector<Field>& cells = table.rows.back().cells;
    if (column < cells.size() && !cells[column].text.empty()) return {};
    cells.resize(std::max(cells.size(), column + 1));
    cells[column].text = trim(cut->after, "\"");
  }
  const bool are_records = table.rows.size() > 2 && table.rows[1].filled() > 1 && table.rows[2].filled() > 1;
  return are_records && unlabelled < table.rows.size() + 2 ? std::optional(std::move(table)) : std::nullopt;
}

}  // namespace

std::optional<Table> table_of_stanzas(const Outline& lines) {
  constexpr std::size_t kFewestLines = 4;
  if (lines.size() < kFewestLines) return {};
  const auto is_a_row = [](const OutlineLine& line) { return line.text.ends_with('\t') || line.text.starts_with('|'); };
  if (2 * std::count_if(lines.begin(), lines.end(), is_a_row) > std::ssize(lines)) return {};
  if (auto table = from_fields(lines)) return table;
  const std::initializer_list<std::function<bool(std::size_t)>> ways_to_open{
      [&](std::size_t at) { return lines[at].form == TableRow::Form::heading; },
      [&](std::size_t at) { return lines[at].indent == 0; },
      [&](std::size_t at) { return lines[at].form == TableRow::Form::item; },
      [&](std::size_t at) { return at == 0 || lines[at].after_blank; },
      [&](std::size_t at) { return at % 2 == lines.size() % 2; },
  };
  for (const auto& opens : ways_to_open) {
    if (auto table = under_headwords(lines, opens)) return table;
  }
  return {};
}

}  // namespace lexigrid::detail
