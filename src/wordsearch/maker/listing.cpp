#include "wordsearch/maker/listing.hpp"

#include "language/folding.hpp"
#include "language/language.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::maker {
namespace {

bool holds_any(const std::vector<std::string_view>& letters, const Dictionary& words) {
  constexpr std::size_t kLongest = 12;
  for (std::size_t first = 0; first < letters.size(); ++first) {
    std::string run;
    for (std::size_t last = first; last < std::min(letters.size(), first + kLongest); ++last) {
      if (run += letters[last]; last > first + 1 && words.contains(run)) return true;
    }
  }
  return false;
}

std::string shuffled(std::vector<std::string_view> letters, const Dictionary& avoided, Random& random) {
  constexpr int kTries = 40;
  const std::vector<std::string_view> before = letters;
  for (int tried = 0; tried < kTries && (letters == before || holds_any(letters, avoided)); ++tried)
    random.shuffle(letters);
  std::string text;
  for (const std::string_view letter : letters) text += letter;
  return text;
}

}  // namespace

std::string_view leading_article(std::string_view entry, std::string_view language) {
  constexpr std::string_view kCurly = "’";
  const std::size_t end = std::min(entry.find_first_of(" '", 1), entry.find(kCurly, 1));
  if (end == std::string_view::npos) return {};
  const std::string_view article = entry.substr(0, end + (is_ascii(entry[end]) ? 1 : kCurly.size()));
  const std::string plain = small_letters(entry.substr(0, end)) + (entry[end] == ' ' ? "" : "'");
  const Language* const own = find_language(language);
  const auto has_it = [&](const Language* one) {
    const std::vector<std::string_view> articles = split(one->articles, " ");
    return (own == nullptr || one == own) && std::count(articles.begin(), articles.end(), plain) != 0;
  };
  const bool is_known = std::any_of(all_languages().begin(), all_languages().end(), has_it);
  return is_known && has_letter(entry.substr(article.size())) ? article : std::string_view();
}

std::string without_vowels(std::string_view word, std::string_view language) {
  constexpr std::string_view kVowels = " a e i o u ae oe æ œ ø ı а е ё и о у ы э ю я α ε η ι ο υ ω ";
  const std::string_view code = language_or_english(language).code;
  const bool y_is_a_vowel = code == "fr" || code == "pl" || code == "sv";
  LetterFolder folder({.fold_accents = true});
  std::string shown;
  while (!word.empty()) {
    const std::string_view cluster = take_cluster(word);
    const std::string bare = small_letters(cluster) == "й" ? "" : folder.folded(cluster);
    const bool is_a_vowel = kVowels.find(' ' + bare + ' ') != std::string_view::npos || (y_is_a_vowel && bare == "y");
    shown += is_a_vowel ? "_" : cluster;
  }
  return shown;
}

std::string scrambled(std::string_view word, const Dictionary& avoided, std::string_view language, Random& random) {
  const std::string small = small_letters(word, language_or_english(language).dotted_i);
  std::string shown;
  std::vector<std::string_view> letters;
  for (std::string_view rest = small; !rest.empty();) {
    const std::string_view cluster = take_cluster(rest);
    if (is_letter(cluster)) {
      letters.push_back(cluster);
    } else {
      (shown += shuffled(std::exchange(letters, {}), avoided, random)) += cluster;
    }
  }
  return shown + shuffled(letters, avoided, random);
}

}  // namespace lexigrid::detail::maker
