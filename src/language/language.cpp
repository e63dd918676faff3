#include "language/language.hpp"

#include <array>
#include <map>

#include "language/records/dutch.hpp"
#include "language/records/english.hpp"
#include "language/records/french.hpp"
#include "language/records/german.hpp"
#include "language/records/greek.hpp"
#include "language/records/hebrew.hpp"
#include "language/records/italian.hpp"
#include "language/records/polish.hpp"
#include "language/records/portuguese.hpp"
#include "language/records/russian.hpp"
#include "language/records/spanish.hpp"
#include "language/records/swedish.hpp"
#include "language/records/turkish.hpp"
#include "lexigrid/language.hpp"
#include "text/messages.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

using namespace records;

// These two have only their rules for letters.
constexpr Language kAzerbaijani{.code = "az",
                                .long_codes = "aze",
                                .name = "Azerbaijani",
                                .own_name = "Azərbaycanca",
                                .code_page = "Windows-1254",
                                .dotted_i = true,
                                .labels = kEnglish.labels};
constexpr Language kYiddish{.code = "yi",
                            .long_codes = "yid",
                            .name = "Yiddish",
                            .own_name = "ייִדיש",
                            .code_page = "Windows-1255",
                            .final_forms = true,
                            .labels = kEnglish.labels};

constexpr std::array kLanguages{&kEnglish, &kGerman,     &kFrench, &kSpanish,     &kItalian,
                                &kDutch,   &kPortuguese, &kPolish, &kSwedish,     &kRussian,
                                &kTurkish, &kGreek,      &kHebrew, &kAzerbaijani, &kYiddish};

[[noreturn]] void refuse_code(std::string_view code) {
  const Language* example = &kTurkish;
  for (const Language* language : kLanguages) {
    const std::string typed = ascii_lowercase(code);
    if (typed == ascii_lowercase(language->name) || typed == ascii_lowercase(language->own_name)) example = language;
  }
  fail({"bad-language-code", Kind::bad_option}, "{} is not a language code; give two letters, such as {} for {}",
       quote(code), example->code, example->name);
}

}  // namespace

std::vector<Language::Share> Language::shares() const {
  std::vector<Share> all;
  for (const std::string_view entry : split(alphabet, " \n")) {
    const std::size_t digits = entry.find_first_of("0123456789");
    all.push_back({entry.substr(0, digits), static_cast<unsigned>(to_number(entry.substr(digits)).value_or(0))});
  }
  return all;
}

bool Language::is_native(std::string_view letter) const {
  std::string_view marks = letter;
  const bool is_hebrew = !marks.empty() && script_of(take_code_point(marks)) == Script::hebrew;
  if (is_hebrew) letter.remove_suffix(marks.size());  // any of its letters may be pointed
  return !is_number(letter) && (letter == one_cell || alphabet.find(letter) != std::string_view::npos ||
                                accented.find(letter) != std::string_view::npos);
}

std::span<const Language* const> all_languages() { return kLanguages; }

const Language* find_language(std::string_view code) {
  if (code.empty()) return nullptr;
  const std::string base = ascii_lowercase(code.substr(0, code.find_first_of("-_.")));
  if (base.size() < 2 || base.size() > 3 || !every_byte(base, is_lower)) refuse_code(code);
  for (const Language* language : kLanguages) {
    if (base.size() == 2 ? base == language->code : language->long_codes.find(base) != std::string_view::npos)
      return language;
  }
  return nullptr;
}

const Language& language_or_english(std::string_view code) {
  const Language* const found = find_language(code);
  return found == nullptr ? kEnglish : *found;
}

std::vector<std::string> expand_forms(std::string_view entries) {
  std::map<std::string_view, std::vector<std::string_view>> sets;
  const auto affixes = [&](std::string_view list) {
    std::vector<std::string_view> all;
    for (const std::string_view one : split(list, "/")) {
      const std::vector<std::string_view> more = is_upper(one[0]) ? sets.at(one) : std::vector{one};
      all.insert(all.end(), more.begin(), more.end());
    }
    return all;
  };
  std::vector<std::string> words;
  for (std::string_view entry : split(entries, " \n")) {
    if (const std::size_t equals = entry.find('='); equals != std::string_view::npos) {
      sets[entry.substr(0, equals)] = affixes(entry.substr(equals + 1));
      continue;
    }
    std::vector<std::string_view> prefixes = affixes(contains(entry, '+') ? take_piece(entry, "+") : "");
    prefixes.emplace_back();
    const std::string_view stem = take_piece(entry, "+/");
    std::vector<std::string_view> endings = affixes(entry);
    if (!stem.ends_with('-')) endings.emplace_back();
    for (const std::string_view prefix : prefixes) {
      for (const std::string_view ending : endings) words.emplace_back(prefix).append(trim(stem, "-")).append(ending);
    }
  }
  return words;
}

}  // namespace lexigrid::detail

namespace lexigrid {

std::vector<LanguageInfo> languages() {
  std::vector<LanguageInfo> all;
  for (const detail::Language* language : detail::all_languages()) {
    LanguageInfo& info = all.emplace_back();
    info.code = language->code;
    info.name = language->name;
    info.own_name = language->own_name;
    for (const auto& share : language->shares()) info.letters.emplace_back(share.letter);
    for (const std::string_view package : detail::split(language->list.packages, " "))
      info.packages.emplace_back(package);
    info.has_blocked_words = !language->blocked.empty();
  }
  return all;
}

}  // namespace lexigrid
