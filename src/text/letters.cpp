#include "text/letters.hpp"

#include <utf8proc.h>

#include <array>

#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::size_t kUsualCodePoints = 16;
constexpr char32_t kDotlessI = U'ı';
constexpr char32_t kDottedCapitalI = U'İ';

constexpr bool within(char32_t c, char32_t first, char32_t last) { return c >= first && c <= last; }
constexpr utf8proc_int32_t as_int(char32_t c) { return static_cast<utf8proc_int32_t>(c); }
const utf8proc_property_t& property_of(char32_t c) { return *utf8proc_get_property(as_int(c)); }
char32_t lower(char32_t c) { return static_cast<char32_t>(utf8proc_tolower(as_int(c))); }
char32_t upper(char32_t c) { return static_cast<char32_t>(utf8proc_toupper(as_int(c))); }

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

/// Marks that decorate a letter. Indic vowel signs and Japanese voicing marks make a different letter, and stay.
bool is_accent(char32_t c) {
  const bool in_range = within(c, 0x300, 0x36F) || within(c, 0x591, 0x5C7) || within(c, 0x64B, 0x65F) || c == 0x670 ||
                        within(c, 0x1AB0, 0x1AFF) || within(c, 0x1DC0, 0x1DFF);
  return in_range && property_of(c).category == UTF8PROC_CATEGORY_MN;
}

/// The plain spelling of a letter whose accent Unicode does not set apart; empty for any other.
constexpr std::string_view without_stroke(char32_t c) {
  switch (c) {
    case U'æ': return "ae";
    case U'œ': return "oe";
    case U'ø': return "o";
    case U'ł': return "l";
    case U'đ': return "d";
    case U'ħ': return "h";
    default: return {};
  }
}

/// Each Hebrew final form stands just before its usual form.
constexpr bool is_final_form(char32_t c) { return c == 0x5DA || c == 0x5DD || c == 0x5DF || c == 0x5E3 || c == 0x5E5; }

/// True for the usual small letters of Latin, Greek and Cyrillic, which spares a long list most of the slow path.
bool is_folded_already(std::string_view cluster) {
  const char32_t c = take_code_point(cluster);
  if (!cluster.empty() || !stands_alone(c)) return false;
  const utf8proc_property_t& property = property_of(c);
  return property.category == UTF8PROC_CATEGORY_LL && property.casefold_seqindex == UINT16_MAX &&
         property.decomp_type == 0;
}

template <class Test>
bool any_code_point(std::string_view text, Test test) {
  while (!text.empty()) {
    if (test(take_code_point(text))) return true;
  }
  return false;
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

int count_clusters(std::string_view text) {
  if (is_ascii(text)) return static_cast<int>(text.size());
  int count = 0;
  for (; !text.empty(); take_cluster(text)) ++count;
  return count;
}

bool has_capital(std::string_view text) {
  return any_code_point(text, [](char32_t c) { return lower(c) != c; });
}

bool has_small_letter(std::string_view text) {
  return any_code_point(text, [](char32_t c) { return c != U'ß' && upper(c) != c; });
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

LetterFolder::LetterFolder(const Folding& folding) : fold_accents_(folding.fold_accents) {
  scratch_.reserve(kUsualCodePoints);
  if (folding.language.empty()) return;
  const std::string code = ascii_lowercase(folding.language.substr(0, folding.language.find_first_of("-_.")));
  if (code.size() < 2 || code.size() > 3 || !every_byte(code, is_lower)) {
    fail("{} is not a language code; give two letters, such as tr for Turkish", quote(folding.language));
  }
  dotted_i_ = code == "tr" || code == "tur" || code == "az" || code == "aze";
  fold_final_forms_ = code == "he" || code == "heb" || code == "yi" || code == "yid";
}

bool LetterFolder::append_folded(std::string_view text, std::string& folded) {
  if (!dotted_i_ && std::all_of(text.begin(), text.end(), [](char c) { return is_alnum(c); })) {
    for (const char c : text) folded += to_lower(c);
    return true;
  }
  bool only_letters = true;
  while (!text.empty()) {
    const std::string_view cluster = take_cluster(text);
    if (!is_letter(cluster)) {
      only_letters = false;
    } else if (cluster.size() == 1 && (!dotted_i_ || cluster[0] != 'I')) {
      folded += to_lower(cluster[0]);
    } else if (!fold_accents_ && is_folded_already(cluster)) {
      folded += cluster;
    } else {
      append_letter(cluster, folded);
    }
  }
  return only_letters;
}

void LetterFolder::decompose(char32_t c) {
  // Compatibility forms are plain letters, but for Thai and Lao AM, which would come apart into two clusters.
  const bool keep_whole = c == 0xE33 || c == 0xEB3;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE |
                                                      (keep_whole ? 0 : UTF8PROC_COMPAT));
  std::array<utf8proc_int32_t, 32> parts{};  // the longest decomposition has 18
  const auto count = utf8proc_decompose_char(as_int(c), parts.data(), parts.size(), options, nullptr);
  for (std::size_t i = 0; static_cast<utf8proc_ssize_t>(i) < count; ++i) {
    auto part = static_cast<char32_t>(parts[i]);
    const bool short_i = part == 0x306 && !scratch_.empty() && scratch_.back() == as_int(U'и');  // й is its own letter
    if (fold_accents_ && is_accent(part) && !short_i) continue;
    if (const std::string_view plain = without_stroke(part); fold_accents_ && !plain.empty()) {
      scratch_.insert(scratch_.end(), plain.begin(), plain.end());
      continue;
    }
    if (fold_final_forms_ && is_final_form(part)) ++part;

    // Marks are kept in canonical order.
    const auto rank = property_of(part).combining_class;
    auto place = scratch_.end();
    while (rank != 0 && place != scratch_.begin() && utf8proc_get_property(place[-1])->combining_class > rank) --place;
    scratch_.insert(place, as_int(part));
  }
}

void LetterFolder::append_letter(std::string_view cluster, std::string& folded) {
  constexpr std::size_t kMostCodePoints = 64;  // far beyond any real letter; ordering marks is quadratic
  if (dotted_i_ && (cluster == "İ" || cluster == "I\u0307")) cluster = "i";
  scratch_.clear();
  while (!cluster.empty() && scratch_.size() < kMostCodePoints) {
    const char32_t c = take_code_point(cluster);
    decompose(dotted_i_ && c == U'I' && cluster.empty() ? kDotlessI : c);
  }
  const auto count = utf8proc_normalize_utf32(scratch_.data(), static_cast<utf8proc_ssize_t>(scratch_.size()),
                                              static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  scratch_.resize(static_cast<std::size_t>(count));
  for (const std::int32_t c : scratch_) append_code_point(folded, static_cast<char32_t>(c));
}

std::string LetterFolder::folded(std::string_view text) {
  std::string result;
  append_folded(text, result);
  return result;
}

std::vector<std::string> LetterFolder::letters(std::string_view text) {
  const std::string whole = folded(text);
  std::vector<std::string> result;
  for (std::string_view rest = whole; !rest.empty();) result.emplace_back(take_cluster(rest));
  return result;
}

std::string small_letters(std::string_view text, bool dotted_i) {
  std::string small;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (dotted_i && c == U'I') {
      append_code_point(small, kDotlessI);
    } else if (c == kDotlessI || (c == kDottedCapitalI && !dotted_i)) {
      append_code_point(small, c);
    } else {  // by way of the capital, so that ς and σ, which share one, come out alike
      append_code_point(small, lower(property_of(c).category == UTF8PROC_CATEGORY_LL ? upper(c) : c));
    }
  }
  return small;
}

std::string capitalized(std::string_view text, bool dotted_i) {
  const std::string small = small_letters(text, dotted_i);
  std::string_view rest = small;
  const char32_t first = take_code_point(rest);
  const bool keep = first == U'ß' || (first == kDotlessI && !dotted_i);
  const auto capital =
      dotted_i && first == U'i' ? kDottedCapitalI : static_cast<char32_t>(utf8proc_totitle(as_int(first)));
  std::string result;
  append_code_point(result, keep ? first : capital);
  return result += rest;
}

}  // namespace lexigrid::detail
