#include "text/word_list.hpp"

#include <array>

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::array kBullets{"-"sv, "* "sv, "+ "sv, "# "sv, "> "sv, "[ ]"sv, "[x] "sv, "•"sv, "◦"sv, "▪"sv, "●"sv,
                              "○"sv, "■"sv,  "□"sv,  "☐"sv,  "‣"sv,  "·"sv,   "・"sv,   "–"sv, "—"sv, "✓"sv, "*"sv};

// Three spaces part the columns of a list that was laid out for printing.
constexpr std::array kSeparators{","sv, ";"sv, "\t"sv, "|"sv, "、"sv, "،"sv, "   "sv};

std::size_t leading_digits(std::string_view text) {
  return std::min(text.find_first_not_of("0123456789"), text.size());
}

/// Drops a bullet, or a number written as "1." or "(1)". "3.14" and "7 Up" keep theirs.
std::string_view without_marker(std::string_view entry) {
  for (const std::string_view bullet : kBullets) {
    if (entry.starts_with(bullet)) entry = trim(entry.substr(bullet.size()));
  }
  const std::string_view number = entry.substr(entry.starts_with('(') ? 1 : 0);
  const std::string_view rest = number.substr(leading_digits(number));
  const bool numbered = rest.size() < number.size() && !rest.empty() && contains(".):", rest[0]) &&
                        (rest.size() == 1 || !is_digit(rest[1]));
  return numbered ? trim(rest.substr(1)) : entry;
}

/// True if the lines begin 1, 2, 3… with no mark after the number, as a spreadsheet's first column does.
bool counts_up(LineReader lines) {
  std::int64_t count = 0;
  while (const auto line = lines.next()) {
    const std::string_view text = trim(line->text, " \t|");
    const std::size_t digits = leading_digits(text);
    if (to_number(text.substr(0, digits)) != ++count || digits == text.size() || !contains(" \t,;|", text[digits])) {
      return false;
    }
  }
  return count > 1;
}

/// Takes one entry off the front of `line`, with the separator after it. Quotes protect separators, as in CSV.
std::string take_entry(std::string_view& line) {
  std::string entry;
  line = trim(line, " ");
  bool quoted = line.starts_with('"') && line.find('"', 1) != std::string_view::npos;
  if (quoted) line.remove_prefix(1);
  for (; !line.empty(); line.remove_prefix(1)) {
    if (quoted && line[0] == '"') {
      quoted = line.starts_with("\"\"");
      if (!quoted) continue;
      line.remove_prefix(1);
    } else if (!quoted && !is_alnum(line[0])) {
      for (const std::string_view separator : kSeparators) {
        if (!line.starts_with(separator)) continue;
        line.remove_prefix(separator.size());
        return entry;
      }
    }
    entry += line[0];
  }
  return entry;
}

}  // namespace

bool names_a_word_list(std::string_view text) {
  constexpr std::array kNames{"words"sv,         "word list"sv,      "wordlist"sv,        "word bank"sv,
                              "words to find"sv, "find the words"sv, "find these words"sv};
  text = trim(text, " \t#*_:,;\"");
  return text.size() <= kNames.back().size() && std::count(kNames.begin(), kNames.end(), ascii_lowercase(text)) != 0;
}

std::optional<std::string_view> after_heading(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return {};
  const std::string_view label = trim(line.substr(0, colon), " \t#*_,;\"");
  const std::string_view rest = line.substr(colon + 1);
  const bool stands_apart = rest.empty() || contains(" \t,;*\"", rest[0]);  // unlike the bonus in "A:dl"
  const bool in_a_row =
      label.find_first_of(",;|\t") != std::string_view::npos || count_clusters(label.substr(label.rfind(' ') + 1)) < 2;
  if (!names_a_word_list(label) && (!stands_apart || in_a_row || is_number(label))) return {};
  return rest.starts_with('"') ? rest.substr(1) : rest;
}

std::vector<std::string> read_entries(LineReader lines, NoteSink notes) {
  std::vector<std::string> entries;
  const auto add = [&](std::string_view text) {
    while (!text.empty()) {
      const std::string entry = printable(take_entry(text));
      const std::string_view word = without_marker(trim(entry));
      if (has_letter(word)) entries.emplace_back(word);
    }
  };

  // "Star Wars: Andor" is an entry, so a heading with words after it must be one of the known names.
  if (const auto first = lines.peek()) {
    const auto rest = after_heading(first->text);
    if (rest && (!has_letter(*rest) || names_a_word_list(first->text.substr(0, first->text.find(':'))))) {
      note(notes, {Kind::skipped, first->number}, "skipped the heading {}",
           quote(trim(first->text.substr(0, first->text.size() - rest->size()))));
      add(*rest);
      lines.next();
    }
  }
  const bool numbered = counts_up(lines);
  while (const auto line = lines.next()) {
    const std::string_view text = trim(line->text, " \t|");
    add(numbered ? text.substr(leading_digits(text)) : text);
  }
  return entries;
}

}  // namespace lexigrid::detail
