#include "text/strings.hpp"

#include <utf8proc.h>

#include <array>

#include "text/simple.hpp"

namespace lexigrid::detail {

char32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t code_point = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
  return size > 0 ? static_cast<char32_t>(code_point) : U'\uFFFD';
}

void append_code_point(std::string& text, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

bool is_utf8(std::string_view bytes) {
  if (is_simple(bytes)) return true;
  while (!bytes.empty()) {
    const char first = bytes.front();
    const std::size_t before = bytes.size();
    take_code_point(bytes);
    if (!is_ascii(first) && before - bytes.size() == 1) return false;
  }
  return true;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    const bool control = c < U' ' || (c >= 0x7F && c < 0xA0) || c == 0xFFFE || c == 0xFFFF;
    const bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    const bool is_a_break =
        (c >= U'\t' && c <= U'\r') || (c >= 0x1C && c <= 0x1F) || c == 0x85 || c == 0x2028 || c == 0x2029;
    if (is_a_break) {
      if (c != U'\r' || !text.starts_with('\n')) safe += ' ';
    } else if (!control && !reorders_text) {
      append_code_point(safe, c);
    }
  }
  return safe;
}

std::string with_plain_times(std::string size) {
  for (const std::string_view times : {"×", "✕", "*", "by", "х", "Х", "χ", "Χ"}) {
    if (const std::size_t at = size.find(times); at != std::string::npos) return size.replace(at, times.size(), "x");
  }
  return size;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) text.append(&item == items.data() ? "" : separator).append(item);
  return text;
}

}  // namespace lexigrid::detail
