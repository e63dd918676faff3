// Which system of writing a letter belongs to.
#pragma once

#include <cstdint>
#include <string_view>

namespace lexigrid::detail {

/// The others are numbered by their block of Unicode. Kana count as Han, as Japanese words mix them.
// NOLINTNEXTLINE(performance-enum-size): those numbers need the room
enum class Script : std::uint16_t { none, latin, greek, cyrillic, armenian, hebrew, arabic, hangul, han };

/// `none` for a digit, a mark, or anything that is no letter.
Script script_of(char32_t c);

/// That of the first letter.
Script script_of(std::string_view text);

}  // namespace lexigrid::detail
