#include "language/english.hpp"
#include "lexigrid/dictionary.hpp"

bool lexigrid::detail::is_english_word(std::string_view word) {
  static const Dictionary kEnglish = Dictionary::english();
  return kEnglish.contains(word);
}
