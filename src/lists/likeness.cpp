#include "lists/likeness.hpp"

#include <cmath>

#include "language/language.hpp"

namespace lexigrid::detail {
namespace {

constexpr double kMostlyEnglish = 0.7;

/// Of those with letters on record, and not English, which its word list tells far better.
const Language& likeliest_language(const ColumnProfile& column) {
  const Language* best = nullptr;
  double most = 0;
  for (const Language* const language : all_languages()) {
    if (language->is_english() || language->alphabet.empty()) continue;
    if (const double likelihood = column.likelihood(*language); best == nullptr || likelihood > most) {
      best = language;
      most = likelihood;
    }
  }
  return *best;
}

bool describes(const ColumnProfile& words, const ColumnProfile& other) {
  const auto has_more = [&](std::size_t ours, std::size_t theirs) {
    return theirs > 1 && other.share(theirs) >= 0.25 && other.share(theirs) > 2 * words.share(ours);
  };
  return other.content == Content::prose || has_more(words.describing, other.describing) ||
         has_more(words.lists, other.lists) ||
         (other.filled > 2 && other.words_in_a_cell >= 1.8 && words.words_in_a_cell < 1.25);
}

/// A difference is the surer, the more rows show it: "gato,cat" over "casa,house" is not yet plain.
Likeness by_language(const ColumnProfile& words, const ColumnProfile& other) {
  constexpr double kLeastDifference = 0.25;
  constexpr std::size_t kFewestToShowLetters = 5;
  const std::size_t rows = std::min(words.filled, other.filled);
  const double english = words.english();
  const double other_english = other.english();
  const double difference = std::abs(english - other_english);
  const double weight = difference * std::sqrt(static_cast<double>(rows));
  if (std::max(english, other_english) >= kMostlyEnglish) {
    if (difference < kLeastDifference || weight < 0.65) return Likeness::alike;
    return weight < 0.95 ? Likeness::unclear : Likeness::other_language;
  }
  const Language& ours = likeliest_language(words);
  const Language& theirs = likeliest_language(other);
  const double margin =
      words.likelihood(ours) - words.likelihood(theirs) + other.likelihood(theirs) - other.likelihood(ours);
  if (margin > 10) return Likeness::other_language;
  return rows < kFewestToShowLetters || (margin == 0 && difference < kLeastDifference) ? Likeness::alike
                                                                                       : Likeness::unclear;
}

}  // namespace

Likeness likeness_of(const ColumnProfile& words, const ColumnProfile& other) {
  if (words.script != other.script) return Likeness::other_language;
  if (describes(words, other)) return Likeness::describes;
  return std::min(words.filled, other.filled) < 2 ? Likeness::alike : by_language(words, other);
}

double fit_to(const Language& language, const ColumnProfile& column) {
  constexpr double kWorthOfTheList = 30;
  if (language.is_english()) return kWorthOfTheList * (column.english() - 1);
  if (language.alphabet.empty()) return -kWorthOfTheList * column.english();
  const double by_letters = column.likelihood(language) - column.likelihood(likeliest_language(column));
  const double per_word = by_letters / std::sqrt(static_cast<double>(std::max<std::size_t>(column.filled, 1)));
  return per_word - (column.english() >= kMostlyEnglish ? kWorthOfTheList * column.english() : 0);
}

}  // namespace lexigrid::detail
