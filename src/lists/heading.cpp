#include "lists/heading.hpp"

#include <array>

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

using namespace std::string_view_literals;

bool names_a_word_list(std::string_view text) {
  constexpr std::array kNames{"words"sv,     "numbers"sv,       "word list"sv,      "wordlist"sv,
                              "word bank"sv, "words to find"sv, "find the words"sv, "find these words"sv};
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

bool is_list_heading(std::string_view line) {
  const auto rest = after_heading(line);
  return rest && names_a_word_list(line.substr(0, line.find(':')));
}

bool opens_a_key(std::string_view line) {
  constexpr std::array kNames{"key:"sv, "answer key:"sv, "answer key"sv, "answers:"sv, "solution:"sv, "solutions:"sv};
  constexpr std::size_t kLongest = 1000;
  if (line.size() > kLongest) return false;
  const std::string name = ascii_lowercase(trim(line, " \t#*_,;\""));
  return std::count(kNames.begin(), kNames.end(), name) != 0 || line.find(") -> (") != std::string_view::npos;
}

}  // namespace lexigrid::detail
