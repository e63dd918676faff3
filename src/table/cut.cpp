// Cutting one line into cells.
#include "table/breaks.hpp"
#include "table/phrases.hpp"
#include "table/separator.hpp"
#include "table/table.hpp"
#include "text/scripts.hpp"

namespace lexigrid::detail {
namespace {

Field field_of(const TableCell& cell) {
  Field field{{}, cell.quoted};
  if (!cell.quoted || !contains(cell.text, '"')) return field.text = cell.text, field;
  for (std::size_t at = 0; at < cell.text.size(); at += cell.text[at] == '"' ? 2 : 1) field.text += cell.text[at];
  return field;
}

Field whole_field(std::string_view text) {
  text = trim(text);
  return text.starts_with('"') ? field_of(take_cell(text, {})) : Field{std::string(text)};
}

/// A comma in a sentence or a bracket stays: "dog,It barks, if you ring" and "sloop (n, pl. -s),a boat".
std::vector<Field> cut_as_csv(std::string_view line, char mark, std::size_t columns) {
  const bool fits_as_it_is = static_cast<std::size_t>(std::count(line.begin(), line.end(), mark)) + 1 == columns;
  std::vector<Field> cells;
  const bool is_punctuation = is_one_of(mark, ",;");
  if (mark == '|' && line.starts_with('|')) line.remove_prefix(1);  // a drawn table's edge
  for (bool is_tight = false; !line.empty();) {
    const bool is_spaced = line.starts_with(' ');
    const std::string_view rest = line;
    const TableCell cell = take_cell(line, {{&mark, 1}});
    if (cells.size() == 1) is_tight = !is_spaced;
    const Field* const last =
        is_punctuation && !cells.empty() && !cells.back().quoted && !cell.quoted ? &cells.back() : nullptr;
    const bool in_brackets = last != nullptr && last->text.size() < 200 &&
                             last->text.rfind('(') + 1 > last->text.rfind(')') + 1 &&
                             contains(rest.substr(0, 200), ')');
    const bool in_a_sentence = last != nullptr && is_spaced && cells.size() > 1 && last->text.size() < 1000 &&
                               (is_tight || (!fits_as_it_is && is_a_sentence(last->text)));
    if (in_brackets || in_a_sentence) {
      cells.back().text.append(1, mark).append(is_spaced ? " " : "").append(cell.text);
    } else {
      cells.push_back(field_of(cell));
      refuse_if_too_many(cells.size());
    }
  }
  return cells;
}

/// `size_at` gives the size of the separator that starts at a place in the line, or 0.
template <class SizeAt>
std::vector<Field> cut_where(std::string_view line, SizeAt size_at) {
  std::vector<Field> cells;
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t size = size_at(at);
    if (size == 0) {
      const bool opens_quotes = at == start && line[at] == '"';
      at += opens_quotes ? line.substr(at + 1, 1000).find('"') + 2 : 1;
      continue;
    }
    cells.push_back(whole_field(line.substr(start, at - start)));
    refuse_if_too_many(cells.size());
    start = at += size;
  }
  cells.push_back(whole_field(line.substr(start)));
  return cells;
}

std::vector<Field> cut_at_spaces(std::string_view line, Separator::Kind kind) {
  line = trim(line);
  return cut_where(line, [&](std::size_t at) -> std::size_t {
    if (!is_one_of(line[at], " \t")) return 0;
    const std::size_t size = line.find_first_not_of(" \t", at) - at;
    const std::string_view before = line.substr(0, at);
    const std::string_view left = before.substr(before.find_last_of(" \t") + 1);
    const std::string_view right = line.substr(at + size, line.find_first_of(" \t", at + size) - at - size);
    switch (kind) {
      case Separator::Kind::first_space: return left.size() == at ? size : 0;
      case Separator::Kind::figures: return is_a_figure(left) || is_a_figure(right) ? size : 0;
      case Separator::Kind::spaces:
        return size > 1 || line[at] == '\t' || (script_of(left) == Script::han && left.size() == at) ||
                       (script_of(left) == Script::han && script_of(right) != Script::none)
                   ? size
                   : 0;
      default: return size;
    }
  });
}

std::vector<Field> cells_of(std::string_view line, const Separator& separator) {
  const std::string& text = separator.text;
  switch (separator.kind) {
    case Separator::Kind::none: return {whole_field(line)};
    case Separator::Kind::label:
      if (const auto first = first_break(line); first && first->mark == ";") {  // "big; large = grande"
        if (const auto cut = first_break(first->after); cut && cut->kind == Break::Kind::label)
          return {whole_field(spanning(line, cut->before)), whole_field(cut->after)};
      }
      if (const auto cut = first_break(line);
          cut && (cut->is_a_label() || cut->mark == "\t" || cut->kind >= Break::Kind::spaces))
        return {whole_field(cut->before), whole_field(cut->after)};
      return {whole_field(line)};
    case Separator::Kind::mark:
      if (text.size() == 1) return cut_as_csv(line, text[0], separator.columns);
      [[fallthrough]];
    case Separator::Kind::custom:
      return cut_where(line, [&](std::size_t at) -> std::size_t {
        if (!line.substr(at).starts_with(text)) return 0;
        return text == "..." ? std::min(line.find_first_not_of('.', at), line.size()) - at : text.size();
      });
    default: return cut_at_spaces(line, separator.kind);
  }
}

}  // namespace

std::vector<Field> cut_line(std::string_view line, const Separator& separator) {
  std::vector<Field> cells = cells_of(line, separator);
  while (!cells.empty() && cells.back().text.empty()) cells.pop_back();
  return cells;
}

}  // namespace lexigrid::detail
