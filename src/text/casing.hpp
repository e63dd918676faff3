// Capitals and small letters.
#pragma once

#include <string>
#include <string_view>

namespace lexigrid::detail {

bool has_capital(std::string_view text);
bool has_small_letter(std::string_view text);

/// Like "Animals": a capital, then small letters only.
bool is_capitalized_word(std::string_view text);

/// `text` in small letters, or with its first letter a capital. A letter that would then fold differently stays as is.
std::string small_letters(std::string_view text, bool dotted_i = false);
std::string capitalized(std::string_view text, bool dotted_i = false);

}  // namespace lexigrid::detail
