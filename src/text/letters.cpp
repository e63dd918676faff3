#include "text/letters.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace lexigrid::detail {
namespace {

// Unicode 15.1 keeps a consonant, a virama and the next consonant together in six scripts (rule GB9c), which older
// utf8proc does not know. The scripts have a block of 128 code points each, laid out alike.
constexpr bool in_conjunct_script(char32_t c) {
  return within(c, 0x900, 0x9FF) || within(c, 0xA80, 0xB7F) || within(c, 0xC00, 0xC7F) || within(c, 0xD00, 0xD7F);
}

constexpr bool is_virama(char32_t c) { return in_conjunct_script(c) && c % 128 == 0x4D; }

bool is_conjunct_consonant(char32_t c) {
  const bool placed_as_one = within(c % 128, 0x15, 0x3A) || (c < 0xD00 && within(c % 128, 0x58, 0x5F)) ||
                             within(c, 0x978, 0x97F) || within(c, 0x9F0, 0x9F1) || c == 0xAF9 || c == 0xB71;
  return in_conjunct_script(c) && placed_as_one && property_of(c).category == UTF8PROC_CATEGORY_LO;
}

}  // namespace

std::string_view take_cluster(std::string_view& text) {
  const std::string_view whole = text;
  if (is_ascii(text[0]) && (text.size() == 1 || is_ascii(text[1]))) {
    text.remove_prefix(1);
    return whole.substr(0, 1);
  }
  char32_t last = take_code_point(text);
  bool after_consonant = is_conjunct_consonant(last);
  bool linked = false;
  for (utf8proc_int32_t state = 0; !text.empty();) {
    std::string_view rest = text;
    const char32_t next = take_code_point(rest);
    if (stands_alone(last) && stands_alone(next)) break;
    const bool consonant = is_conjunct_consonant(next);
    if (utf8proc_grapheme_break_stateful(as_int(last), as_int(next), &state) && !(linked && consonant)) break;
    after_consonant = consonant || (after_consonant && property_of(next).category != UTF8PROC_CATEGORY_MC);
    linked = after_consonant && !consonant && (linked || is_virama(next));
    last = next;
    text = rest;
  }
  return whole.substr(0, whole.size() - text.size());
}

bool is_letter(std::string_view cluster) {
  if (is_ascii(cluster[0])) return is_alnum(cluster[0]);
  const utf8proc_property_t& property = property_of(take_code_point(cluster));
  const auto category = property.category;
  return property.ignorable == 0 && ((category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
                                     category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_NL);
}

bool has_letter(std::string_view text) {
  while (!text.empty()) {
    if (is_letter(take_cluster(text))) return true;
  }
  return false;
}

bool is_mark(char32_t c) {
  const auto category = property_of(c).category;
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

int count_clusters(std::string_view text) {
  if (is_ascii(text)) return static_cast<int>(text.size());
  int count = 0;
  for (; !text.empty(); take_cluster(text)) ++count;
  return count;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    // Terminals give a spacing mark a column of its own, where utf8proc gives it none.
    const char32_t c = take_code_point(text);
    width += property_of(c).category == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(as_int(c));
  }
  return width;
}

bool reads_leftward(std::string_view text) {
  while (!text.empty()) {
    const auto direction = property_of(take_code_point(text)).bidi_class;
    if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL) return true;
    if (direction == UTF8PROC_BIDI_CLASS_L) return false;
  }
  return false;
}

}  // namespace lexigrid::detail
