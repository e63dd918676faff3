// utf8proc, in char32_t.
#pragma once

#include <utf8proc.h>

namespace lexigrid::detail {

constexpr bool within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
constexpr utf8proc_int32_t as_int(char32_t c) { return static_cast<utf8proc_int32_t>(c); }
constexpr utf8proc_option_t as_options(int bits) { return static_cast<utf8proc_option_t>(bits); }
inline const utf8proc_property_t& property_of(char32_t c) { return *utf8proc_get_property(as_int(c)); }

/// Korean letters that stand by themselves, as in ㅋㅋ. Their compatibility forms would join into one syllable.
constexpr bool is_lone_jamo(char32_t c) { return within(c, 0x3131, 0x318E) || within(c, 0xFFA0, 0xFFDC); }

/// Far beyond any real letter. utf8proc puts a letter's marks in order in quadratic time, so it is never given more.
constexpr int kMostMarks = 64;

}  // namespace lexigrid::detail
