#include "text/tidy.hpp"

#include <cstdlib>
#include <memory>
#include <new>

#include "text/letters.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace lexigrid::detail {
namespace {

/// What stands for `c` in tidy text; 0 for nothing.
char32_t tidy_code_point(char32_t c) {
  const utf8proc_property_t& property = property_of(c);
  if (c == 0x85 || c == 0x2028 || c == 0x2029) return U'\n';
  if (property.category == UTF8PROC_CATEGORY_ZS) return U' ';
  const bool joiner = c == 0x200C || c == 0x200D;  // part of how Persian and Indic words are spelled
  if (property.category == UTF8PROC_CATEGORY_CF && property.ignorable != 0 && !joiner) return 0;
  const bool other_width =
      property.decomp_type == UTF8PROC_DECOMP_TYPE_WIDE || property.decomp_type == UTF8PROC_DECOMP_TYPE_NARROW;
  if (!other_width || is_lone_jamo(c)) return c;
  utf8proc_int32_t plain = 0;
  const auto size =
      utf8proc_decompose_char(as_int(c), &plain, 1, as_options(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
  return size == 1 ? static_cast<char32_t>(plain) : c;
}

void compose_accents(std::string& text, std::size_t from) {
  utf8proc_uint8_t* composed = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + from),
                                 static_cast<utf8proc_ssize_t>(text.size() - from), &composed,
                                 as_options(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (size < 0) throw std::bad_alloc();  // the text is valid, so nothing else can go wrong
  const std::unique_ptr<void, void (*)(void*)> owner(composed, std::free);
  text.replace(from, std::string::npos, reinterpret_cast<const char*>(composed), static_cast<std::size_t>(size));
}

}  // namespace

std::string tidy(std::string_view utf8) {
  std::string text;
  text.reserve(utf8.size());
  const bool has_line_ends = contains(utf8, '\n');
  while (!utf8.empty()) {
    // Composing is slow and takes memory, so it is done a line at a time, and only where it could change anything.
    const std::size_t start = text.size();
    bool may_compose = false;
    int marks = 0;
    for (char32_t c = 0; c != U'\n' && marks < kMostMarks && !utf8.empty();) {
      if (is_ascii(utf8.front())) {
        c = static_cast<char32_t>(utf8.front());
        text += utf8.front();
        utf8.remove_prefix(1);
        marks = 0;
      } else if (has_line_ends && utf8.starts_with("\u2028") &&
                 text.find_first_of(",;:\t", start) != std::string::npos) {
        take_code_point(utf8);
        text += '\v';  // a soft break within a cell or a clue, which ends no row
      } else if (c = tidy_code_point(take_code_point(utf8)); c != 0) {
        may_compose = may_compose || !stands_alone(c);
        marks = !stands_alone(c) && is_mark(c) ? marks + 1 : 0;
        append_code_point(text, c);
      }
    }
    if (may_compose) compose_accents(text, start);
  }
  return text;
}

std::string shown(std::string_view text) { return std::string(trim(printable(tidy(text)))); }

}  // namespace lexigrid::detail
