#include "language/english.hpp"
#include "lexigrid/dictionary.hpp"

bool lexigrid::detail::is_english_word(std::string_view word) {
  static const Dictionary english = Dictionary::english();
  return english.contains(word);
}
