#include "table/outline.hpp"

#include <array>

#include "table/phrases.hpp"
#include "table/table.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

using namespace std::string_view_literals;
using RowForm = TableRow::Form;

constexpr std::string_view kDigits = "0123456789";

std::string_view after_spaces(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
}

std::string_view without_bullet(std::string_view text) {
  constexpr std::array kBullets{"-"sv, "+ "sv, "> "sv, "•"sv,  "◦"sv, "▪"sv, "●"sv,   "○"sv,    "■"sv, "□"sv,
                                "☐"sv, "‣"sv,  "·"sv,  "・"sv, "–"sv, "—"sv, "[ ]"sv, "[x] "sv, "✓"sv, "*"sv};
  const bool is_negative = text.size() > 1 && text[0] == '-' && is_digit(text[1]);
  if (is_negative || text.starts_with("--") || text.starts_with("**")) return text;
  for (const std::string_view bullet : kBullets) {
    if (text.starts_with(bullet)) text = after_spaces(text.substr(bullet.size()));
  }
  return text;
}

std::string_view without_number(std::string_view text) {
  const std::string_view number = text.substr(text.starts_with('(') ? 1 : 0);
  const std::string_view rest = number.substr(std::min(number.find_first_not_of(kDigits), number.size()));
  if (rest.size() == number.size()) return text;
  for (const std::string_view mark : {".-"sv, "."sv, ")"sv, ":"sv, "、"sv, "- "sv, " - "sv, " – "sv}) {
    if (!rest.starts_with(mark)) continue;
    const std::string_view after = rest.substr(mark.size());
    if (after.empty() || !(is_digit(after[0]) || is_one_of(after[0], ",;"))) return after_spaces(after);
  }
  return text;
}

/// A label that only its order gives away: "1 cat", "1-cat", "a. cat", "(ii) cat", or a number on a line of its own.
struct Ordinal {
  explicit Ordinal(std::string_view text) {
    constexpr std::array kRoman{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"};
    constexpr std::size_t kLongest = 7;
    if (text.starts_with('(')) text.remove_prefix(1);
    const std::size_t end = std::min(text.substr(0, kLongest).find_first_of(".)- "), text.size());
    if (end > kLongest) return;
    const std::string label = ascii_lowercase(text.substr(0, end));
    rest = after_spaces(text.substr(std::min(end + 1, text.size())));
    const bool goes_on_in_digits = rest.find_first_of(kDigits) <= 2;  // "1 x 7", "2.5"
    if (is_number(label) && !goes_on_in_digits) number = to_number(label).value_or(-1);
    if (rest.empty() || !is_one_of(text[end], ".)")) return;
    if (label.size() == 1 && is_lower(label[0])) number = label[0] - 'a' + 1;
    const auto* const found = std::find(kRoman.begin(), kRoman.end(), label);
    if (found != kRoman.end()) roman = found - kRoman.begin() + 1;
  }

  std::int64_t number = -1;
  std::int64_t roman = -1;
  std::string_view rest;
};

void drop_ordinals(std::vector<OutlineLine>& lines) {
  constexpr std::size_t kFewestFromAnywhere = 4;  // "7 Up" over "8 Ball" is chance
  constexpr std::size_t kMostAbove = 20;
  std::vector<std::pair<OutlineLine*, std::string_view>> labelled;
  std::size_t in_order = 0;
  std::size_t alone = 0;
  std::size_t others = 0;
  std::int64_t last = 0;
  for (OutlineLine& line : lines) {
    if (line.form != RowForm::plain) continue;
    const Ordinal ordinal(line.text);
    if (ordinal.number < 0 && ordinal.roman < 0) {
      if (++others > kMostAbove + alone + labelled.size()) return;
      continue;
    }
    const bool follows = ordinal.number == last + 1 || ordinal.roman == last + 1;
    in_order += follows || ordinal.number == 1 || (labelled.empty() && ordinal.number == 0) ? 1 : 0;
    last = follows ? last + 1 : ordinal.number;
    alone += ordinal.rest.empty() ? 1 : 0;
    labelled.emplace_back(&line, ordinal.rest);
  }
  const std::size_t count = labelled.size();
  const bool counts = count > 1 && (in_order == count || (count >= kFewestFromAnywhere && 4 * in_order >= 3 * count));
  if (!counts || (alone == 0 ? others > count : others < alone)) return;
  for (const auto& [line, rest] : labelled) {
    line->text = rest;
    line->form = alone == 0 ? RowForm::item : RowForm::plain;
  }
  std::erase_if(lines, [](const OutlineLine& line) { return line.text.empty(); });
}

/// "144: 12 x 12" over "81: 9 x 9", unlike "1: cat" over "2: dog", has numbers that are too far apart to count the
/// lines.
bool has_numbers_to_hide(LineReader lines) {
  constexpr std::size_t kLinesLookedAt = 200;
  std::vector<std::int64_t> numbers;
  while (const auto line = numbers.size() < kLinesLookedAt ? lines.next() : std::nullopt) {
    const std::size_t colon = std::min(line->text.substr(0, 12).find(": "), line->text.size());
    const std::optional<std::int64_t> number = to_number(line->text.substr(0, colon));
    if (!number && line->number > 2) break;
    if (number && colon < line->text.size() && count_words(line->text.substr(colon + 1)) > 1)
      numbers.push_back(*number);
  }
  const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
  return !numbers.empty() && *least > 1 &&
         (numbers.size() == 1 ? *most > 20 : *most - *least > 3 * std::ssize(numbers));
}

bool opens_with_a_rule(std::string_view text) {
  const std::size_t end = std::min(text.find_first_not_of("-=+:| \t"), text.size());
  const std::string_view rule = text.substr(0, end);
  return (end == text.size() || is_one_of(text[end], "\r\n")) &&
         (rule.find("--") != std::string_view::npos || rule.find("==") != std::string_view::npos);
}

}  // namespace

std::optional<Line> next_record(LineReader& lines) {
  std::optional<Line> line = lines.next();
  if (!line || !contains(line->text, '"') || is_comment(line->text)) return line;
  TableReader row(LineReader(spanning(line->text, lines.rest()), line->number), {",;\t|"});
  row.next_row(1);
  lines = row.lines();
  line->text = trim(spanning(line->text, lines.rest().substr(0, 0)), "\r\n");
  return line;
}

std::string_view without_marker(std::string_view text) {
  return text.empty() || is_lower(text[0]) ? text : without_number(without_bullet(text));
}

std::vector<OutlineLine> outline_of(LineReader lines) {
  std::size_t count = 0;
  for (LineReader ahead = lines; ahead.next();) refuse_if_too_many(++count);
  std::vector<OutlineLine> outline;
  outline.reserve(count);
  std::size_t ruled = 0;
  std::size_t comments = 0;
  const bool numbers_are_meant = has_numbers_to_hide(lines);
  while (const auto line = next_record(lines)) {
    const std::size_t indent = line->text.find_first_not_of(' ');
    OutlineLine& added = outline.emplace_back(OutlineLine{line->text.substr(indent), line->number});
    added.after_blank = line->after_blank;
    added.indent = static_cast<std::uint8_t>(std::min<std::size_t>(indent + (added.text[0] == '\t' ? 1 : 0), 255));
    const bool is_a_remark =
        added.text.starts_with("> ") && is_a_sentence(added.text.substr(2)) && added.text.ends_with('.');
    if ((is_comment(added.text) || is_a_remark) && !added.text.starts_with("#\t")) {
      added.form = RowForm::heading;
      ++comments;
    } else if (const std::string_view bare = without_marker(after_spaces(added.text));
               bare.size() != after_spaces(added.text).size() && !added.text.starts_with("-\t") &&
               !(numbers_are_meant && is_digit(added.text[0]))) {
      added.text = bare;
      added.form = RowForm::item;
    } else if ((outline.size() == 1 || line->after_blank || outline[outline.size() - 2].form == RowForm::heading) &&
               opens_with_a_rule(lines.rest())) {
      added.form = RowForm::ruled;
      ++ruled;
    }
  }
  for (OutlineLine& line : outline) {
    // A drawn table may have a rule under every row. Where every line begins with #, that is a bullet.
    if (line.form == RowForm::ruled && 2 * ruled > outline.size() && outline.size() > 1) line.form = RowForm::plain;
    if (comments == outline.size()) line = {trim(line.text, "#/ "), line.number, RowForm::item};
  }
  std::erase_if(outline, [](const OutlineLine& line) { return line.text.empty(); });
  drop_ordinals(outline);
  return outline;
}

}  // namespace lexigrid::detail
