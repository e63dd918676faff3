#include "table/phrases.hpp"

#include <array>

#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

std::size_t count_words(std::string_view text) {
  constexpr int kLettersToAWord = 3;
  std::size_t count = 0;
  for (auto word = take_piece(text, " \n"); !word.empty(); word = take_piece(text, " \n")) {
    if (!is_ascii(word) && script_of(word) == Script::han) {
      count += static_cast<std::size_t>(std::max(1, count_clusters(word) / kLettersToAWord));
    } else if (has_letter(word)) {
      ++count;
    }
  }
  return count;
}

bool is_among(std::string_view word, std::string_view spaced_list) {
  constexpr std::size_t kLongest = 30;
  return !word.empty() && word.size() < kLongest && !contains(word, ' ') &&
         spaced_list.find(' ' + small_letters(word) + ' ') != std::string_view::npos;
}

bool is_in_title_case(std::string_view text) {
  constexpr int kLongestParticle = 3;
  const std::vector<std::string_view> words = split(text, " \n");
  const auto fits = [](std::string_view word) {
    return has_capital(word) || !has_small_letter(word) || count_clusters(word) <= kLongestParticle ||
           is_among(word, " with from ");
  };
  return !words.empty() && has_capital(words[0]) && (has_capital(words.back()) || is_number(words.back())) &&
         std::all_of(words.begin(), words.end(), fits);
}

bool is_a_sentence(std::string_view text) {
  constexpr std::size_t kLongestPhrase = 4;
  const std::size_t words = count_words(text);
  if (words < 2) return false;
  if (is_in_title_case(text)) return words > (has_small_letter(text) ? 2 * kLongestPhrase : kLongestPhrase);
  const bool is_stopped = text.ends_with("。") || (text.ends_with('.') && !text.ends_with("..") &&
                                                   !is_grammar(text.substr(text.rfind(' ') + 1)));
  return words > kLongestPhrase || is_stopped || (words > 2 && text.ends_with('?')) ||
         is_among(take_piece(text, " "), words > 2 ? " a an it it's used someone something " : " it it's ");
}

bool has_a_linking_word(std::string_view text) {
  for (int seen = 0; seen < 20 && !text.empty(); ++seen) {
    if (is_among(take_piece(text, " \t,;"), " a an the of to or in that with for ")) return true;
  }
  return false;
}

bool is_a_figure(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && is_digit(text[0]) && text.find_first_not_of("0123456789.,%eE-/:") == std::string_view::npos;
}

bool is_a_sum(std::string_view text) {
  const std::vector<std::string_view> terms = split(text.substr(0, 60), " xX*+-/:=?()×÷−");
  return terms.size() > 1 && std::all_of(terms.begin(), terms.end(), is_a_figure) && !is_a_figure(text);
}

bool is_grammar(std::string_view text) {
  constexpr std::string_view kTerms =
      " n v a r j vb vt vi tr intr trans adj adv prep pron conj det art num int interj excl exclam aux phr phrase modal"
      " noun verb adjective adverb preposition pronoun conjunction determiner article interjection exclamation numeral"
      " auxiliary phrasal transitive intransitive definite indefinite proper m f c u t nm nf nmf mf pl sg sing plural"
      " masc fem neut masculine feminine neuter irr irreg reg abbr inf der die das el la le ";
  const std::vector<std::string_view> terms = split(text.substr(0, 60), " .,;/&()[]");
  const auto is_term = [&](std::string_view term) { return is_among(term, kTerms) || term.starts_with('-'); };
  return !terms.empty() && std::all_of(terms.begin(), terms.end(), is_term);
}

std::size_t bracket_size(std::string_view text) {
  using namespace std::string_view_literals;
  constexpr std::size_t kLongest = 400;
  constexpr std::array kPairs{std::pair("("sv, ")"sv), std::pair("["sv, "]"sv), std::pair("{"sv, "}"sv),
                              std::pair("【"sv, "】"sv)};
  if (text.empty() || is_alnum(text[0])) return 0;
  text = text.substr(0, kLongest);
  if (text[0] == '/') {
    const std::size_t close = text.find('/', 1);
    const bool is_a_pair = close != std::string_view::npos && close > 1 && text[1] != ' ' && text[close - 1] != ' ' &&
                           (close + 1 == text.size() || !is_alnum(text[close + 1]));
    return is_a_pair ? close + 1 : 0;
  }
  for (const auto& [open, close] : kPairs) {
    if (!text.starts_with(open)) continue;
    for (std::size_t at = 0, depth = 0; at < text.size() && text[at] != '\t'; ++at) {
      if (text.substr(at).starts_with(open)) ++depth;
      if (text.substr(at).starts_with(close) && --depth == 0) return at + close.size();
    }
  }
  return 0;
}

}  // namespace lexigrid::detail
