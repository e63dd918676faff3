#include "lists/check.hpp"

#include "language/english.hpp"
#include "language/language.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::size_t kEntriesCompared = 500;

/// The first mark that no word or phrase has. Those of "T-Rex", "St. John's", "AT&T", "C++" and "1/2" pass.
std::string_view stray_mark(std::string_view entry) {
  constexpr std::string_view kOfPhrases = " -'’‘`´ʻ.&!?¿¡·+\"“”«»%°$€£…‐‑–・®™\u200C\u200D־׳״";
  constexpr char32_t kFirstPictograph = 0x2600;
  for (std::string_view rest = entry; !rest.empty();) {
    const std::string_view before = entry.substr(0, entry.size() - rest.size());
    const std::string_view mark = take_cluster(rest);
    if (is_letter(mark)) continue;
    if ((mark == "-" || mark == "–") && before.ends_with(' ') && rest.starts_with(' ')) return mark;
    if (mark == "+" && before.ends_with(' ') && !rest.empty() && !is_digit(rest.back())) return mark;
    if (mark == "-" && rest.starts_with('-')) return "--";
    const bool in_a_number = !before.empty() && is_digit(before.back()) && !rest.empty() && is_digit(rest[0]);
    const bool is_a_sharp = mark == "#" && before.size() == 1;
    std::string_view sign = mark;
    const char32_t c = take_code_point(sign);
    const bool is_a_picture = c >= kFirstPictograph && (c < 0x2794 || (c >= 0x2B50 && c < 0x2B60) || c > 0xFFFF);
    if (!(in_a_number && is_one_of(mark[0], ",:/")) && !is_a_sharp && !is_a_picture &&
        kOfPhrases.find(mark) == std::string_view::npos)
      return mark;
  }
  return {};
}

/// One Latin letter may open a word of another script, as in "Tシャツ".
bool mixes_scripts(std::string_view entry) {
  Script first = Script::none;
  for (std::size_t letters = 0; !entry.empty();) {
    const Script script = script_of(take_code_point(entry));
    if (script == Script::none) continue;
    const bool may_change =
        letters == 1 && (script == Script::han || script == Script::hangul || first == Script::greek);
    if (letters++ == 0 || may_change) first = script;
    if (script != first) return true;
  }
  return false;
}

/// With no language named, the only letters that all lack are a run of accents, as in "êîøêà".
bool is_mostly_foreign(std::string_view entry, const Language* language) {
  constexpr int kShortestRun = 4;
  const std::string small = small_letters(entry, language != nullptr && language->dotted_i);
  int letters = 0;
  int foreign = 0;
  for (std::string_view rest = small; !rest.empty();) {
    const std::string_view letter = take_cluster(rest);
    if (script_of(letter) == Script::none) continue;
    ++letters;
    const bool is_in_latin_1 = letter[0] == '\xC3';
    foreign += (language == nullptr ? is_in_latin_1 : !language->is_native(letter)) ? 1 : 0;
  }
  return language == nullptr ? letters >= kShortestRun && 5 * foreign > 4 * letters : 3 * foreign > 2 * letters;
}

struct Wording {
  explicit Wording(std::string_view entry) {
    for (const std::string_view word : split(entry, " ")) {
      ++words;
      small += has_small_letter(word) && !has_capital(word) && word.size() > 4 ? 1 : 0;
      (is_ascii(word) && is_english_word(word) ? has_english : has_other) |= !has_capital(word) && !is_number(word);
      has_a_particle = has_a_particle || word.size() <= 3;
    }
  }

  std::size_t words = 0;
  std::size_t small = 0;  // long words with no capital, which a title has none of
  bool has_english = false;
  bool has_other = false;
  bool has_a_particle = false;
};

std::size_t count_spaces(std::string_view entry) {
  return static_cast<std::size_t>(std::count(entry.begin(), entry.end(), ' '));
}

/// A list of idioms has long entries too, so what is too long depends on the rest.
bool reads_as_a_sentence(std::string_view entry, std::size_t usual_words) {
  constexpr int kMostLetters = 45;
  constexpr int kMostHanLetters = 10;
  if (count_clusters(entry) > (script_of(entry) == Script::han ? kMostHanLetters : kMostLetters) &&
      (contains(entry, ' ') || !is_ascii(entry)))
    return true;
  if (count_spaces(entry) < 2) return false;
  const Wording wording(entry);
  const bool is_a_title = wording.small == 0 && has_capital(entry.substr(entry.rfind(' '))) && has_small_letter(entry);
  if (is_a_title) return wording.words > 8;
  return wording.words > (usual_words == 1 ? 4 : 6) ||
         (usual_words == 1 && entry.ends_with('.') && has_small_letter(entry));
}

/// "ring rang rung"
bool is_a_run_of_forms(std::string_view entry) {
  const std::vector<std::string_view> words = split(entry, " ");
  const auto is_a_form = [&](std::string_view word) {
    return word[0] == words[0][0] && is_lower(word[0]) && word.size() <= words[0].size() + 3;
  };
  return words.size() > 2 && std::all_of(words.begin(), words.end(), is_a_form);
}

/// What no one entry shows: that each is really two or more.
std::optional<Objection> check_the_run(const std::vector<std::string>& entries, const std::vector<bool>& vouched_for) {
  const std::size_t count = std::min(entries.size(), kEntriesCompared);
  const auto is_a_phrase = [](const std::string& entry) { return entry.find_first_of(" -") != std::string::npos; };
  if (count < 2 || vouched_for[0] ||
      5 * std::count_if(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(count), is_a_phrase) <
          4 * static_cast<std::ptrdiff_t>(count))
    return {};
  std::size_t bilingual = 0;
  std::size_t strung = 0;
  std::size_t long_ones = 0;
  for (std::size_t at = 0; at < count; ++at) {
    std::string spaced = entries[at];
    std::replace(spaced.begin(), spaced.end(), '-', ' ');
    const Wording wording(spaced);
    const std::string_view last = std::string_view(spaced).substr(spaced.rfind(' ') + 1);
    bilingual += wording.has_english && wording.has_other && (last.size() > 2 && is_english_word(last)) ? 1 : 0;
    strung += wording.words > 2 && wording.small > 1 && !wording.has_a_particle && !contains(entries[at], '-') ? 1 : 0;
    long_ones += wording.words > 4 && wording.small != 0 ? 1 : 0;
  }
  if (3 * bilingual > 2 * count) return Objection{0, "and the rest look like words with their translations"};
  if (3 * strung > 2 * count || 2 * long_ones > count)
    return Objection{0, "and the rest look like more than one entry each"};
  return {};
}

}  // namespace

std::optional<Objection> check_entries(const std::vector<std::string>& entries, const std::vector<bool>& vouched_for,
                                       const std::string& language) {
  const Language* known = find_language(language);
  if (known != nullptr && known->alphabet.empty()) known = nullptr;
  const bool has_ascii = known == nullptr || known->is_native("e");
  std::size_t lone_words = 0;
  for (const std::string& entry : entries) lone_words += contains(entry, ' ') ? 0 : 1;
  const std::size_t usual_words = 3 * lone_words >= 2 * entries.size() ? 1 : 2;

  for (std::size_t at = 0; at < entries.size(); ++at) {
    const std::string& entry = entries[at];
    if (vouched_for[at] || (has_ascii && every_byte(entry, is_alnum))) continue;
    if (const std::string_view mark = stray_mark(entry); !mark.empty())
      return Objection{at, say("holds {}", quote(mark))};
    if (mixes_scripts(entry)) return Objection{at, "mixes two scripts"};
    if (usual_words == 1 && is_a_run_of_forms(entry)) return Objection{at, "looks like several words"};
    if (reads_as_a_sentence(entry, usual_words)) return Objection{at, "reads as a sentence"};
    if (!(has_ascii && is_ascii(entry)) && is_mostly_foreign(entry, known))
      return Objection{
          at, known == nullptr ? "is a run of accented letters" : say("is mostly letters that {} lacks", known->name),
          known != nullptr};
  }
  return check_the_run(entries, vouched_for);
}

}  // namespace lexigrid::detail
