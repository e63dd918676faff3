#include "bent/strands/odds.hpp"

#include "dictionary/english_ranks.hpp"
#include "lexigrid/strands.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::strands {
namespace {

constexpr int kUnlisted = 90;
constexpr int kEveryday = 35;
constexpr int kLevelOfNames = 58;
constexpr Cost kJoiningWord = 550;

constexpr std::string_view kLeadingWords =
    "a an and as at he i if my of or our the to we your heres im its ive lets thats theres theyre weve whats whos "
    "youre youve";
constexpr std::string_view kOtherJoiningWords =
    "all am are be by can cant do dont for get go in is it me no not off oh on one out so that this up us what with "
    "you";

WordCosts at_level(int level, int letters) {
  const Cost rarity = 8 * std::max(0, level - 50) + 40 * std::max(0, letters - 6);
  const bool may_join = letters >= StrandsOptions::kShortestWord || (letters == 3 && level <= 50);
  return {.alone = 890 + 5 * level + rarity, .in_phrase = may_join ? 800 + 7 * level + rarity : kNever};
}

}  // namespace

int EnglishOdds::level_of(std::string_view word) {
  const std::optional<WordId> found = speller_.find(word);
  return found ? english_level(*found) : kUnlisted;
}

/// A theme's words are mostly nouns, as a dictionary would list them. A noun is told by its having a plural.
WordCosts EnglishOdds::of_word(std::string_view word) {
  constexpr Cost kPlural = 110;
  constexpr Cost kOtherEnding = 170;
  constexpr Cost kNoun = -90;
  const int level = level_of(word);
  WordCosts costs = at_level(level, static_cast<int>(word.size()));
  const auto has_form = [&](std::string_view ending, std::string_view other, int most) {
    return word.ends_with(ending) &&
           level_of(std::string(word.substr(0, word.size() - ending.size())) += other) <= most;
  };
  const auto is_form = [&](std::string_view ending, std::string_view stem) { return has_form(ending, stem, level); };
  const int usual = std::max(level, kEveryday);
  if (!word.ends_with("ss") && (is_form("s", "") || is_form("es", "") || is_form("ies", "y"))) {
    costs = {costs.alone + kPlural, costs.in_phrase + kPlural / 2, kPlural};
  } else if (has_form("", "s", usual) || has_form("", "es", usual) || has_form("y", "ies", usual)) {
    costs.alone += kNoun;
  }
  for (const std::string_view ending : {"ed", "ing", "ly", "est", "ier", "ness"}) {
    if (word.ends_with(ending) && word.size() > ending.size() + 2) costs.alone += kOtherEnding;
  }
  return costs;
}

WordCosts EnglishOdds::of_name(std::string_view name) { return at_level(kLevelOfNames, static_cast<int>(name.size())); }

std::vector<std::string> EnglishOdds::joining_words() {
  std::vector<std::string> words;
  for (const std::string_view some : {kLeadingWords, kOtherJoiningWords}) {
    for (const std::string_view word : split(some, " ")) words.emplace_back(word);
  }
  return words;
}

WordCosts EnglishOdds::of_joining_word(std::string_view word) {
  const std::vector<std::string_view> leading = split(kLeadingWords, " ");
  return {.in_phrase = kJoiningWord, .may_end = std::count(leading.begin(), leading.end(), word) == 0};
}

WordCosts costs_by_length(int letters) {
  constexpr Cost kJoining = 100;
  WordCosts costs = at_level(kEveryday, letters);
  costs.in_phrase = letters == 2 ? kJoiningWord + kJoining : std::min(kNever, costs.in_phrase + kJoining);
  return costs;
}

}  // namespace lexigrid::detail::strands
