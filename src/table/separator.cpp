#include "table/separator.hpp"

#include <map>
#include <set>

#include "language/english.hpp"
#include "table/breaks.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"

namespace lexigrid::detail {
namespace {

using Lines = std::span<const std::string_view>;
using Cutting = Separator::Kind;

template <class Items, class Test>
std::size_t count_where(const Items& items, Test test) {
  return static_cast<std::size_t>(std::count_if(items.begin(), items.end(), test));
}

/// "Star Wars: Andor" over "Star Trek: Picard" are two names. The more lines have a label, the less else is needed.
bool are_labels(const std::vector<Break>& breaks, std::size_t lines) {
  if (2 * count_where(breaks, std::mem_fn(&Break::is_plainly_a_label)) >= breaks.size()) return true;
  const auto is_no_name = [](const Break& cut) {
    return cut.kind == Break::Kind::change || !is_in_title_case(cut.after) ||
           count_words(cut.before) + count_words(cut.after) == 2;
  };
  if (breaks.size() < 2)
    return lines == 1 && breaks[0].kind == Break::Kind::change && count_words(breaks[0].before) == 1;
  std::set<std::string_view> labels;
  for (const Break& cut : breaks) labels.insert(cut.before);
  return 2 * count_where(breaks, is_no_name) > breaks.size() || (labels.size() > 2 && 4 * labels.size() > 3 * lines);
}

Separator most_shared(Lines lines, ListPlace place) {
  std::map<std::pair<Cutting, std::string_view>, std::vector<Break>> votes;
  for (const std::string_view line : lines) {
    const std::optional<Break> cut = first_break(line);
    if (!cut) continue;
    if (cut->is_a_label()) {
      if (place == ListPlace::file || cut->kind != Break::Kind::change) votes[{Cutting::label, ""}].push_back(*cut);
    } else if (place != ListPlace::argument) {
      const Cutting kind = cut->kind == Break::Kind::spaces   ? Cutting::spaces
                           : cut->kind == Break::Kind::custom ? Cutting::custom
                                                              : Cutting::mark;
      const bool is_dots = cut->mark.starts_with("...");  // a leader is as long as the line needs
      votes[{kind, is_dots ? "..." : cut->mark}].push_back(*cut);
    }
  }
  const auto best = std::max_element(votes.begin(), votes.end(),
                                     [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); });
  if (best == votes.end() || 2 * best->second.size() < lines.size()) return {};
  const auto [kind, mark] = best->first;
  if (kind == Cutting::label && !are_labels(best->second, lines.size())) return {};
  const bool may_be_a_slip = kind == Cutting::spaces || kind == Cutting::custom || mark == "/";
  if (may_be_a_slip && best->second.size() < std::min<std::size_t>(lines.size(), 2)) return {};
  return {kind, std::string(mark)};
}

/// "river 5120" is a word and its count, and "Apollo 11" is a name. Counts come with every word, each word comes once,
/// and the words are in small letters or in order of their counts.
bool have_counts(Lines lines) {
  std::set<std::string> words;
  std::vector<std::int64_t> counts;
  std::size_t capitalized = 0;
  for (const std::string_view line : lines) {
    const std::vector<Field> cells = cut_line(line, {Cutting::figures});
    if (cells.size() < 2) continue;
    const bool count_is_last = is_a_figure(cells.back().text);
    words.insert(cells[is_a_figure(cells[0].text) ? 1 : 0].text);
    counts.push_back(to_number((count_is_last ? cells.back() : cells[0]).text).value_or(0));
    capitalized += has_capital(line) ? 1 : 0;
  }
  const bool in_order = counts.size() > 2 && std::is_sorted(counts.rbegin(), counts.rend());
  return counts.size() > 1 && 10 * words.size() >= 9 * (lines.size() - (lines.size() > 3 ? 1 : 0)) &&
         (2 * capitalized < counts.size() || in_order);
}

/// "abase to lower in rank", "ABASE lower" and "perro dog", unlike "ice cream" and "break a leg".
bool open_with_their_word(Lines lines) {
  constexpr std::size_t kFewestToShowOrder = 5;
  std::vector<std::string> heads;
  std::size_t marked = 0;
  std::size_t glossed = 0;  // "gato (cat)" needs no cutting
  std::size_t described = 0;
  std::ptrdiff_t more_english = 0;
  if (lines.size() < 2 ||
      10 * count_where(lines, [](auto line) { return contains(trim(line), ' '); }) < 9 * lines.size())
    return false;
  for (std::string_view rest : lines) {
    if (rest.ends_with(')') && split(rest.substr(0, rest.find('(')), " ").size() == 1) ++glossed;
    const std::string_view head = take_piece(rest, " ");
    heads.push_back(small_letters(head));
    rest = trim(rest);
    const std::string_view next = rest.substr(0, rest.find(' '));
    const bool in_capitals = head.size() > 2 && !has_small_letter(head) && has_capital(head) && has_small_letter(rest);
    marked += in_capitals || (is_a_sentence(rest) && has_capital(next)) ? 1 : 0;
    described += count_words(rest) > 2 && has_a_linking_word(rest) ? 1 : 0;
    if (!has_capital(rest))
      more_english += int{is_english_word(head)} - int{is_english_word(rest.substr(rest.rfind(' ') + 1))};
  }
  const bool in_order = heads.size() >= kFewestToShowOrder && std::is_sorted(heads.begin(), heads.end());
  if (5 * std::set(heads.begin(), heads.end()).size() < 4 * heads.size() || 2 * glossed > heads.size()) return false;
  return 4 * marked > 3 * heads.size() || (in_order && 2 * described > heads.size()) ||
         (heads.size() > 2 && 5 * std::abs(more_english) >= 3 * std::ssize(heads));
}

/// "plum pear lime kiwi" as the whole list; or several such lines, if they do not read as phrases.
bool are_rows_of_words(Lines lines) {
  constexpr std::size_t kFewestWords = 4;
  const auto is_a_row = [&](std::string_view line) {
    return !line.starts_with('"') && split(line.substr(0, 200), " ").size() >= kFewestWords;
  };
  if (lines.size() == 1) return is_a_row(lines[0]) && !first_break(lines[0]);
  return std::all_of(lines.begin(), lines.end() - 1, is_a_row) && (lines.size() > 2 || is_a_row(lines.back())) &&
         4 * count_where(lines, has_a_linking_word) < lines.size() &&
         std::none_of(lines.begin(), lines.end(), [](auto line) { return line.ends_with('.') || first_break(line); });
}

Separator as_given(Lines lines, const Splitting& splitting) {
  const std::string text = splitting.separator == "\\t" || splitting.separator == "tab" ? "\t" : splitting.separator;
  if (text != " ") return {text.size() == 1 && is_one_of(text[0], ",;|\t/") ? Cutting::mark : Cutting::custom, text};
  const bool are_described = 2 * count_where(lines, has_a_linking_word) >= lines.size() && lines.size() > 1;
  return {are_described && !splitting.every_space ? Cutting::first_space : Cutting::every_space};
}

}  // namespace

Separator separator_of(Lines lines, const Splitting& splitting) {
  if (!splitting.separator.empty()) return as_given(lines, splitting);
  if (lines.empty()) return {};
  if (splitting.place != ListPlace::argument) {
    // These two are never part of a phrase, so they win wherever in the line they stand.
    for (const char mark : {'\t', '|'}) {
      const auto has_it = [mark](std::string_view line) {
        return mark == '|' ? line.starts_with(mark) : contains(line.substr(1, line.find_last_not_of('\t')), mark);
      };
      if (2 * count_where(lines, has_it) >= lines.size()) return {Cutting::mark, {mark}};
    }
  }
  Separator shared = most_shared(lines, splitting.place);
  if (const auto names = split(lines[0].substr(0, 1000), shared.text);
      std::none_of(names.begin(), names.end(), is_a_sentence))
    shared.columns = names.size();
  if (shared.kind != Cutting::none || splitting.place == ListPlace::argument) return shared;
  if (have_counts(lines)) return {Cutting::figures};
  if (splitting.place == ListPlace::file && open_with_their_word(lines)) return {Cutting::first_space};
  return {are_rows_of_words(lines) ? Cutting::every_space : Cutting::none};
}

}  // namespace lexigrid::detail
