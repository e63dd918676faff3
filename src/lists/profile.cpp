#include "lists/profile.hpp"

#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "language/english.hpp"
#include "language/language.hpp"
#include "lists/entries.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::size_t kRowsSampled = 300;
constexpr std::size_t kLongestSampled = 500;

bool has_a_phonetic_sign(std::string_view text) {
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if ((c >= U'ɐ' && c <= U'ʯ') || c == U'ˈ' || c == U'ˌ' || c == U'ː') return true;
  }
  return false;
}

bool is_a_code(std::string_view text) {
  if (text.find("://") != std::string_view::npos || is_among(text, " true false null n/a ")) return true;
  if (text.size() == 1 || !has_letter(text)) return true;
  if (count_words(text) > 1 || !is_ascii(text)) return false;
  const std::size_t dot = text.rfind('.');
  return text.find_first_of("0123456789_@#$%^=") != std::string_view::npos ||
         text.find("::") != std::string_view::npos ||
         (dot != std::string_view::npos && is_among(text.substr(dot + 1), " png jpg jpeg gif svg webp mp3 ogg wav "));
}

template <class Value>
std::pair<Value, std::size_t> commonest(const std::map<Value, std::size_t>& counts) {
  const auto most =
      std::max_element(counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
  return most == counts.end() ? std::pair<Value, std::size_t>() : std::pair<Value, std::size_t>(*most);
}

}  // namespace

Content content_of(std::string_view cell) {
  const std::string text = plain_text(cell.substr(0, kLongestSampled));
  if (text.empty()) return Content::nothing;
  if (is_a_figure(trim(text, "#().$"))) return Content::figures;
  if (is_a_sum(text)) return Content::prose;
  if (is_grammar(text) && has_letter(text)) return Content::grammar;
  if (bracket_size(text) == text.size() && text[0] != '(') return Content::sounds;
  if (is_a_code(text)) return Content::codes;
  const std::vector<ListEntry> entries =
      entries_in({std::string(cell.substr(0, kLongestSampled))}, ListPlace::file, false);
  if (entries.empty()) return Content::codes;
  if (has_a_phonetic_sign(entries[0].word)) return Content::sounds;
  return is_a_sentence(entries[0].word) ? Content::prose : Content::words;
}

ColumnProfile::ColumnProfile(std::span<const TableRow> rows, std::size_t column) {
  std::map<Content, std::size_t> contents;
  std::map<Script, std::size_t> scripts;
  std::set<std::string> stems;  // "Unit 1" and "Unit 2" have one
  std::vector<double> figures;
  std::vector<std::string> keys;
  std::size_t sampled = 0;
  const std::size_t step = 1 + rows.size() / kRowsSampled;
  for (std::size_t at = 0; at < rows.size(); at += step) {
    if (rows[at].form == TableRow::Form::heading) continue;
    const std::string_view cell = rows[at].at(column).substr(0, kLongestSampled);
    const Content kind = content_of(cell);
    ++sampled;
    if (kind == Content::nothing) continue;
    ++filled;
    has_gaps = filled < sampled;
    ++contents[kind];
    const std::vector<ListEntry> entries = entries_in({std::string(cell)}, ListPlace::file, false);
    const std::string& lead = leads.emplace_back(entries.empty() ? "" : entries[0].word);
    ++scripts[script_of(lead)];
    keys.push_back(small_letters(lead));
    stems.emplace(trim(cell, " 0123456789"));
    if (kind == Content::figures) figures.push_back(std::strtod(std::string(trim(cell, "#($")).c_str(), nullptr));
    capitalized += has_capital(lead) ? 1 : 0;
    describing += kind == Content::prose || count_words(lead) > 2 ? 1 : 0;
    lists += entries.size() > 1 ? 1 : 0;
    words_in_a_cell += static_cast<double>(count_words(lead));
    entries_in_a_cell += static_cast<double>(entries.size());
  }
  if (filled == 0) return;
  words_in_a_cell /= static_cast<double>(filled);
  entries_in_a_cell /= static_cast<double>(filled);
  different = stems.size();
  std::tie(script, in_that_script) = commonest(scripts);
  is_sorted = std::is_sorted(keys.begin(), keys.end());
  counts_upward =
      figures.size() > 1 && std::adjacent_find(figures.begin(), figures.end(), std::greater_equal()) == figures.end();
  counts_downward = figures.size() > 1 && std::is_sorted(figures.rbegin(), figures.rend());

  // Words and sentences stand together against the rest, and then against each other.
  const std::size_t sentences = contents[Content::prose];
  contents[Content::words] += std::exchange(contents[Content::prose], 0);
  std::tie(content, of_that_content) = commonest(contents);
  if (content == Content::words && 2 * sentences >= of_that_content) content = Content::prose;
  if (content == Content::words && filled > 2 && 2 * different <= filled) content = Content::tags;
}

double ColumnProfile::english() const {
  const bool all_capitalized = capitalized == filled;
  double count = 0;
  for (const std::string& lead : leads) {
    const std::vector<std::string_view> words = split(lead, " -");
    count += std::all_of(words.begin(), words.end(), is_english_word) ? 1
             : has_capital(lead) && !all_capitalized                  ? 0.5
                                                                      : 0;
  }
  return leads.empty() ? 0 : count / static_cast<double>(leads.size());
}

double ColumnProfile::likelihood(const Language& language) const {
  constexpr double kAccented = 5;  // in a thousand, as the language's record gives shares
  constexpr double kForeign = 0.02;
  const std::vector<Language::Share> shares = language.shares();
  double sum = 0;
  for (const std::string& lead : leads) {
    const std::string small = small_letters(lead, language.dotted_i);
    for (std::string_view rest = small; !rest.empty();) {
      const std::string_view letter = take_cluster(rest);
      if (script_of(letter) == Script::none) continue;
      const auto own =
          std::find_if(shares.begin(), shares.end(), [&](const auto& one) { return one.letter == letter; });
      sum += std::log((own != shares.end()          ? own->per_thousand
                       : language.is_native(letter) ? kAccented
                                                    : kForeign) /
                      1000);
    }
  }
  return sum;
}

std::vector<ColumnProfile> profiles_of(std::span<const TableRow> rows, std::size_t width) {
  std::vector<ColumnProfile> profiles;
  profiles.reserve(width);
  for (std::size_t column = 0; column < width; ++column) profiles.emplace_back(rows, column);
  return profiles;
}

}  // namespace lexigrid::detail
