#include "table/breaks.hpp"

#include "table/phrases.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

using BreakKind = Break::Kind;

/// What stands between two letters.
struct Gap {
  std::string_view whole;
  std::string_view mark;  // its last run of marks that no phrase has; or the first, if that parts columns
  bool has_a_bracket = false;
};

bool belongs_to_a_phrase(std::string_view mark) {
  constexpr std::string_view kMarks =
      " ' ’ ‘ ` ´ \" “ ” « » . & ! ? ¿ ¡ · + ++ # * _ % ° $ … ‐ ‑ ・ ( ) [ ] ‌ ‍ ";
  return is_among(mark, kMarks);
}

/// The size of the quoted text or the HTML tag that `text` begins with; 0 if there is none.
std::size_t wrapper_size(std::string_view text, bool at_start) {
  constexpr std::size_t kLongestTag = 200;
  if (text[0] == '<' && text.size() > 1 && (is_lower(text[1]) || text[1] == '/'))
    return text.substr(0, kLongestTag).find('>') + 1;
  if (const std::size_t end = text.substr(0, 8).find(';'); text[0] == '&' && end != std::string_view::npos)
    return every_byte(text.substr(1, end - 1), is_lower) ? end + 1 : 0;
  if (text[0] != '"' || !at_start) return 0;
  std::size_t close = text.find('"', 1);
  while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) close = text.find('"', close + 2);
  return close + 1;
}

Gap take_gap(std::string_view& rest) {
  const std::string_view start = rest;
  Gap gap;
  while (!rest.empty() && wrapper_size(rest, false) == 0) {
    const bool may_open = rest[0] != '/' || (rest.data() != start.data() && rest.data()[-1] == ' ');
    if (const std::size_t size = may_open ? bracket_size(rest) : 0; size != 0) {
      if (!gap.mark.empty()) break;
      gap.has_a_bracket = true;
      rest.remove_prefix(size);
      continue;
    }
    std::string_view after = rest;
    const std::string_view cluster = take_cluster(after);
    if (is_letter(cluster)) break;
    const bool goes_on = !gap.mark.empty() && gap.mark.data() + gap.mark.size() == cluster.data();
    const bool parts_columns = cluster.size() == 1 && is_one_of(cluster[0], ",;|\t");
    const bool is_a_leader = (rest.starts_with("...") && gap.mark.empty()) || (goes_on && gap.mark.ends_with(cluster));
    const bool is_a_hash =
        cluster == "#" && start.size() == rest.size() && !after.empty() && is_alnum(after[0]);  // unlike "C#"
    if (is_a_hash || (parts_columns && (gap.mark.empty() || !is_one_of(gap.mark[0], ",;|\t")))) {
      gap.mark = cluster;
    } else if (cluster != " " && !parts_columns && (is_a_leader || !belongs_to_a_phrase(cluster))) {
      if (goes_on && !is_one_of(gap.mark[0], ",;|\t")) gap.mark = spanning(gap.mark, cluster);
      if (gap.mark.empty()) gap.mark = cluster;
    }
    rest = after;
  }
  gap.whole = start.substr(0, start.size() - rest.size());
  return gap;
}

/// "v." in "abate v. to lessen", unlike "Dr." and the "A." of an initial.
bool opens_with_grammar(std::string_view text) {
  const std::string_view term = text.substr(0, text.substr(0, 8).find('.') + 1);
  return !term.empty() && !has_capital(term) && !contains(term, ' ') && is_grammar(term) &&
         !text.substr(term.size()).starts_with("m.");
}

std::optional<BreakKind> kind_of(const Gap& gap, std::string_view before, std::string_view after) {
  const std::string_view mark = gap.mark;
  if (mark.empty()) {
    const Script left = script_of(before.substr(before.rfind(' ') + 1));
    const Script right = script_of(after.substr(0, 4));
    const bool is_spaced = contains(gap.whole, ' ');
    if (after.empty()) return {};
    if (!gap.has_a_bracket &&
        (gap.whole.find("  ") != std::string_view::npos || (is_spaced && left == Script::han && right == Script::han)))
      return BreakKind::spaces;
    const bool differs = left != right && left != Script::none && right != Script::none && before.size() > 2;
    if (differs || (is_spaced && ((gap.has_a_bracket && gap.whole[0] == ' ') || opens_with_grammar(after))))
      return BreakKind::change;
    return {};
  }
  const bool in_a_sum = mark != "=" && is_a_sum(spanning(before, after.substr(0, after.find('='))));
  if (in_a_sum && contains(after, '=')) return {};
  if (is_among(mark, " , ; | / 、 ، ") || mark == "\t") return BreakKind::column;
  const bool space_before = mark.data() != gap.whole.data() && mark.data()[-1] == ' ';
  const bool space_after = spanning(mark, gap.whole).substr(mark.size()).starts_with(' ');
  const bool in_a_number =
      gap.whole == mark && !before.empty() && is_digit(before.back()) && !after.empty() && is_digit(after[0]);
  if (in_a_number || mark.starts_with(":/") || after.empty() || (mark == "-" && !space_before && !space_after))
    return {};
  if (!is_among(mark, " : - – — = :- ")) return BreakKind::custom;
  return space_after && (space_before || mark[0] == ':') ? BreakKind::label : BreakKind::tight;
}

}  // namespace

bool is_in_thousands(std::string_view text) {
  const std::vector<std::string_view> groups = split(text.substr(0, 40), ",");
  const auto is_full = [](std::string_view group) { return group.size() == 3 && every_byte(group, is_digit); };
  const auto opens_with_zero = [](std::string_view group) { return group[0] == '0'; };
  return groups.size() > 1 && groups[0].size() <= 3 && every_byte(groups[0], is_digit) &&
         std::all_of(groups.begin() + 1, groups.end(), is_full) &&
         (groups[0].size() < 3 || std::any_of(groups.begin() + 1, groups.end(), opens_with_zero));
}

bool Break::is_plainly_a_label() const {
  std::string_view rest = after;
  if (kind == Kind::tight) return has_capital(take_piece(rest, " ")) && is_a_sentence(after);
  return kind == Kind::label && has_letter(after) &&
         (is_a_sentence(after) || is_a_sum(after) || !is_in_title_case(after));
}

std::optional<Break> first_break(std::string_view line) {
  constexpr std::size_t kFarthest = 600;
  const std::size_t number_end = line.substr(0, kFarthest).find_first_of(": =");
  std::optional<Break> weak;
  Script last_script = Script::none;
  std::string_view rest = line;
  for (bool any_letter = false; !rest.empty() && line.size() - rest.size() < kFarthest;) {
    if (const std::size_t size = wrapper_size(rest, rest.size() == line.size()); size != 0) {
      any_letter = any_letter || rest[0] == '"';
      rest.remove_prefix(size);
      continue;
    }
    const std::string_view before = line.substr(0, line.size() - rest.size());
    const Gap gap = take_gap(rest);
    const Script script = script_of(rest.substr(0, 4));
    const bool is_of_interest = !gap.whole.empty() || script != last_script;
    const bool opens_empty = !any_letter && !gap.mark.empty() && is_one_of(gap.mark[0], ",;|\t");
    if (const auto kind = (any_letter && is_of_interest) || opens_empty ? kind_of(gap, before, rest) : std::nullopt) {
      const std::string_view cut =
          !gap.mark.empty() ? gap.mark : gap.whole.substr(*kind == BreakKind::change ? gap.whole.size() : 0);
      const Break found{*kind, gap.mark, trim(spanning(line, cut.substr(0, 0))),
                        trim(spanning(cut, line).substr(cut.size()))};
      const bool is_weak = *kind == BreakKind::column &&
                           (gap.mark == "/" || gap.mark == "、" ||
                            (before.size() < number_end && is_in_thousands(line.substr(0, number_end))) ||
                            (is_one_of(gap.mark[0], ",;") && spanning(gap.mark, line).substr(1).starts_with(' ')));
      if (!is_weak && (!weak || (*kind != BreakKind::tight && weak->mark != ";"))) return found;
      if (!weak) weak = found;
    }
    if (rest.empty() || wrapper_size(rest, false) != 0) continue;
    if (bracket_size(rest) != 0) {
      rest.remove_prefix(bracket_size(rest));
    } else {
      take_cluster(rest);
    }
    any_letter = true;
    last_script = script;
  }
  return weak;
}

}  // namespace lexigrid::detail
