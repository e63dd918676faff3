#include "lists/markers.hpp"

#include <array>
#include <unordered_set>

#include "text/casing.hpp"

namespace lexigrid::detail {
namespace {

using namespace std::string_view_literals;
using Entries = std::vector<TableCell>;

constexpr std::string_view kDigits = "0123456789";

std::string_view without_bullet(std::string_view entry) {
  constexpr std::array kBullets{"-"sv, "* "sv, "+ "sv, "# "sv, "> "sv, "[ ]"sv, "[x] "sv, "•"sv, "◦"sv, "▪"sv, "●"sv,
                                "○"sv, "■"sv,  "□"sv,  "☐"sv,  "‣"sv,  "·"sv,   "・"sv,   "–"sv, "—"sv, "✓"sv, "*"sv};
  for (const std::string_view bullet : kBullets) {
    if (entry.starts_with(bullet)) entry = trim(entry.substr(bullet.size()));
  }
  return entry;
}

/// As pasted from a program or a word processor: 'cat' or “cat”.
std::string_view without_quotes(std::string_view entry) {
  for (const auto& [open, close] : {std::pair("'"sv, "'"sv), std::pair("“"sv, "”"sv), std::pair("‘"sv, "’"sv)}) {
    if (entry.size() > open.size() + close.size() && entry.starts_with(open) && entry.ends_with(close))
      return entry.substr(open.size(), entry.size() - open.size() - close.size());
  }
  return entry;
}

/// "1.", "(2)", "3:" and "4 - " are plainly numbering. "3.14", "7 Up" and "7-Eleven" keep theirs.
std::string_view without_number(std::string_view entry) {
  const std::string_view number = entry.substr(entry.starts_with('(') ? 1 : 0);
  const std::string_view rest = number.substr(std::min(number.find_first_not_of(kDigits), number.size()));
  if (rest.size() == number.size() || rest.empty()) return entry;
  for (const std::string_view mark : {".-"sv, "."sv, ")"sv, ":"sv, "- "sv, " - "sv, " – "sv}) {
    if (rest.starts_with(mark) && (rest.size() == mark.size() || !is_digit(rest[mark.size()])))
      return trim(rest.substr(mark.size()));
  }
  return entry;
}

/// "bells (2)".
std::string_view without_count(std::string_view entry) {
  const std::size_t open = entry.ends_with(')') ? entry.rfind('(') : 0;
  const bool counted =
      open != 0 && open != std::string_view::npos && is_number(entry.substr(open + 1, entry.size() - open - 2));
  return counted ? trim(entry.substr(0, open)) : entry;
}

/// Applies `strip` to each entry. Returns the first that it changed, as it was.
template <class Strip>
std::optional<TableCell> strip_each(Entries& entries, Strip strip) {
  std::optional<TableCell> first;
  for (TableCell& entry : entries) {
    const std::string_view stripped = entry.quoted ? entry.text : strip(entry.text);
    if (!first && stripped.size() != entry.text.size()) first = entry;
    entry.text = stripped;
  }
  return first;
}

bool is_a_figure(std::string_view text) {
  return !text.empty() && is_digit(text[0]) && text.find_first_not_of("0123456789.%") == std::string_view::npos;
}

/// A column of nothing but numbers, beside one of words: "1,cat" or "river,5120".
std::optional<TableCell> drop_number_columns(Entries& entries) {
  std::array<std::size_t, kMostColumns> numbers{};
  std::array<std::size_t, kMostColumns> others{};
  for (const TableCell& entry : entries) {
    if (entry.column >= kMostColumns) return {};
    ++(is_a_figure(entry.text) ? numbers : others)[entry.column];
  }
  if (*std::max_element(others.begin(), others.end()) == 0) return {};
  const auto is_dropped = [&](const TableCell& entry) {
    return numbers[entry.column] > 1 && others[entry.column] == 0;
  };
  const auto first = std::find_if(entries.begin(), entries.end(), is_dropped);
  if (first == entries.end()) return {};
  const TableCell example = *first;
  std::erase_if(entries, is_dropped);
  return example;
}

/// Numbers that only their order gives away: "1 cat", "1-cat", or each on a line above its word.
std::optional<TableCell> drop_counting(Entries& entries) {
  if (entries.size() < 2) return {};
  const bool apart = is_number(entries[0].text);
  const std::size_t step = apart ? 2 : 1;
  if (entries.size() < 2 * step || entries.size() % step != 0) return {};
  const auto digits_of = [](std::string_view text) { return text.substr(0, text.find_first_not_of(kDigits)); };
  const std::int64_t first = to_number(digits_of(entries[0].text)).value_or(-1);
  if (first < 0 || (first > 1 && entries.size() < 4 * step)) return {};  // "7 Up" and "8 Ball" are chance
  for (std::size_t index = 0; index < entries.size(); index += step) {
    const std::string_view text = entries[index].text;
    const std::string_view rest = text.substr(digits_of(text).size());
    const bool word_follows =
        apart ? rest.empty() && !is_number(entries[index + 1].text) : rest.size() > 1 && is_one_of(rest[0], " -");
    if (!word_follows || to_number(digits_of(text)).value_or(-1) - first != static_cast<std::int64_t>(index / step))
      return {};
  }
  return strip_each(entries, [&](std::string_view text) {
    return apart ? text.substr(is_number(text) ? text.size() : 0) : trim(text.substr(digits_of(text).size() + 1));
  });
}

/// "a. cat", "(b) dog" or "ii. hen", if all are so and no label is left out. "E. coli" keeps its letter.
std::optional<TableCell> drop_lettering(Entries& entries) {
  constexpr std::size_t kLongestLabel = 7;
  const auto label_size = [](std::string_view text) { return text.substr(0, kLongestLabel).find_first_of(".)"); };
  std::unordered_set<std::string> labels;
  for (const TableCell& entry : entries) {
    const std::size_t size = label_size(entry.text);
    if (size == std::string_view::npos || size + 1 == entry.text.size()) return {};
    if (!labels.insert(ascii_lowercase(trim(entry.text.substr(0, size), "("))).second) return {};
  }
  bool from_a = labels.size() > 1;
  for (char letter = 'a'; letter <= 'z' && letter - 'a' < std::ssize(labels); ++letter)
    from_a = from_a && labels.contains({letter});
  const bool from_i = labels.contains("i") && labels.contains("ii");
  if (!from_a && !from_i) return {};
  return strip_each(entries, [&](std::string_view text) { return trim(text.substr(label_size(text) + 1)); });
}

/// "river 5120" is a word and its count, and "Apollo 11" is a name. Counts come with every word, each word comes once,
/// and the words are in small letters or in order of their counts.
void drop_counts(Entries& entries, NoteSink notes) {
  const auto stem_of = [](std::string_view text) { return trim(text.substr(0, text.rfind(' ')), " :=-"); };
  std::unordered_set<std::string_view> stems;
  std::vector<std::int64_t> counts;
  bool any_capital = false;
  for (const TableCell& entry : entries) {
    const std::size_t space = entry.text.rfind(' ');
    const auto count = space == std::string_view::npos ? std::nullopt : to_number(entry.text.substr(space + 1));
    if (!count || entry.quoted || is_number(stem_of(entry.text)) || !stems.insert(stem_of(entry.text)).second) return;
    counts.push_back(*count);
    any_capital = any_capital || has_capital(entry.text);
  }
  if (counts.size() < 2) return;
  const Topic topic{Kind::assumed, entries[0].line};
  if (any_capital && (counts.size() < 3 || !std::is_sorted(counts.rbegin(), counts.rend()))) {
    return note(notes, topic, "kept the number in each entry, as in {}; if they are counts, put a comma before each",
                quote(entries[0].text));
  }
  note(notes, topic, "skipped the count after each word, as in {}; if it is part of the entry, put the entry in quotes",
       quote(entries[0].text));
  strip_each(entries, stem_of);
}

}  // namespace

void drop_markers(Entries& cells, bool typed, NoteSink notes) {
  const auto report = [&](std::string_view what, const std::optional<TableCell>& example) {
    if (example) note(notes, {Kind::skipped, example->line}, "skipped {}, as in {}", what, quote(example->text));
    std::erase_if(cells, [](const TableCell& cell) { return cell.text.empty(); });
    return example.has_value();
  };
  strip_each(cells, [](std::string_view text) { return without_quotes(without_bullet(text)); });
  if (const auto number = drop_number_columns(cells))
    note(notes, {Kind::skipped, number->line}, "skipped the column of numbers that begins with {}", number->text);
  if (!report("the numbering", strip_each(cells, without_number)) && !report("the numbering", drop_counting(cells)))
    report("the lettering", drop_lettering(cells));
  if (!report("the counts", strip_each(cells, without_count)) && !typed) drop_counts(cells, notes);
}

}  // namespace lexigrid::detail
