#include "text/scripts.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace lexigrid::detail {

Script script_of(char32_t c) {
  const auto category = property_of(c).category;
  if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_LO || category == UTF8PROC_CATEGORY_LM)
    return Script::none;
  if (c < 0x370 || within(c, 0x1D00, 0x1EFF) || within(c, 0xA720, 0xA7FF) || within(c, 0xFB00, 0xFB06))
    return Script::latin;
  if (c < 0x400 || within(c, 0x1F00, 0x1FFF)) return Script::greek;
  if (c < 0x530) return Script::cyrillic;
  if (c < 0x590) return Script::armenian;
  if (c < 0x600 || within(c, 0xFB1D, 0xFB4F)) return Script::hebrew;
  if (within(c, 0x600, 0x6FF) || within(c, 0x750, 0x77F) || within(c, 0xFB50, 0xFEFF)) return Script::arabic;
  if (within(c, 0x1100, 0x11FF) || within(c, 0x3130, 0x318F) || within(c, 0xAC00, 0xD7FF)) return Script::hangul;
  if (within(c, 0x2E80, 0x9FFF) || within(c, 0xF900, 0xFAFF) || c >= 0x20000) return Script::han;
  if (within(c, 0x1200, 0x139F)) c = 0x1200;  // Ethiopic and Canadian syllabics span several blocks
  if (within(c, 0x1400, 0x167F)) c = 0x1400;
  return static_cast<Script>(c / 128);
}

Script script_of(std::string_view text) {
  while (!text.empty()) {
    if (const Script script = script_of(take_code_point(text)); script != Script::none) return script;
  }
  return Script::none;
}

}  // namespace lexigrid::detail
