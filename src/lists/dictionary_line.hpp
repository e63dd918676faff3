// One line of a dictionary: a word alone, several words, or a word and something about it.
#pragma once

#include <cstdint>
#include <string_view>

namespace lexigrid::detail {

struct DictionaryLine {
  enum class Form : std::uint8_t {
    word,        ///< cat
    words,       ///< cat dog hen
    prose,       ///< "bat flying mammal of the night", or several words of which one is "of" or "the"
    definition,  ///< "BAT a flying mammal", "bat: flying mammal", "bat,flying mammal"
    count,       ///< "bat 51", "7,bat,51"
  };

  explicit DictionaryLine(std::string_view line);

  std::string_view head;  ///< The entry, if the line has just one.
  Form form = Form::word;
};

}  // namespace lexigrid::detail
