// What a few words look like, whichever cell they are in.
#pragma once

#include <cstddef>
#include <string_view>

namespace lexigrid::detail {

/// Chinese and Japanese have no spaces, so three of their letters count as a word.
std::size_t count_words(std::string_view text);

/// Whatever its case. `spaced_list` has a space at each end too.
bool is_among(std::string_view word, std::string_view spaced_list);

/// "The Way of Water" and "ICE CREAM".
bool is_in_title_case(std::string_view text);

/// "It has eight legs", "a pet" and "Barks at night.", unlike "red blood cell" and "The Way of Water".
bool is_a_sentence(std::string_view text);

/// Has a word such as "of" or "the".
bool has_a_linking_word(std::string_view text);

/// "5120", "0.25" and "12%".
bool is_a_figure(std::string_view text);

/// "n.", "tr. v" and "noun, plural".
bool is_grammar(std::string_view text);

/// The size of the "(cat)", "[kat]" or "/kat/" that `text` begins with; 0 if there is none.
std::size_t bracket_size(std::string_view text);

/// "12 x 12", "3+4 ="
bool is_a_sum(std::string_view text);

}  // namespace lexigrid::detail
