#include "text/decode.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <new>
#include <optional>

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view bytes;
  const char* meaning;
};

// UTF-32LE's mark begins with UTF-16LE's, so it comes first.
constexpr std::array kByteOrderMarks{
    Signature{"\xEF\xBB\xBF"sv, "UTF-8"},    Signature{"\xFF\xFE\0\0"sv, "UTF-32LE"},
    Signature{"\0\0\xFE\xFF"sv, "UTF-32BE"}, Signature{"\xFF\xFE"sv, "UTF-16LE"},
    Signature{"\xFE\xFF"sv, "UTF-16BE"},
};

constexpr std::array kNotText{
    Signature{"PK\x03\x04"sv, "a zip file (as .xlsx and .docx are); unpack it, or save it as CSV or plain text"},
    Signature{"PK\x05\x06"sv, "an empty zip file; give a text file"},
    Signature{"\x1F\x8B"sv, "a gzip file; unpack it first, with gunzip"},
    Signature{"%PDF-"sv, "a PDF, which is a binary file; copy its text into a text file"},
    Signature{"{\\rtf"sv, "rich text (RTF); save it as plain text"},
};

/// How many characters of `bytes` lie beyond ASCII; nothing if it is not UTF-8.
std::optional<std::size_t> count_wide_characters(std::string_view bytes) {
  std::size_t count = 0;
  while (!bytes.empty()) {
    const std::size_t before = bytes.size();
    if (is_ascii(bytes.front())) {
      bytes.remove_prefix(1);
      continue;
    }
    take_code_point(bytes);
    if (before - bytes.size() == 1) return {};
    ++count;
  }
  return count;
}

struct Converted {
  std::string text;  // as far as it got
  bool whole = true;
};

Converted convert(std::string_view bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    fail("unknown encoding {}; `iconv -l` lists the names, such as windows-1250", quote(encoding));
  }
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

  Converted converted;
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it
  std::size_t in_left = bytes.size();
  for (bool flushed = false; converted.whole && !flushed;) {
    std::array<char, 4096> buffer{};
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    flushed = in_left == 0;  // some converters hold a letter back, in case an accent follows
    const std::size_t status = iconv(converter.get(), flushed ? nullptr : &in, &in_left, &out, &out_left);
    converted.whole = status != static_cast<std::size_t>(-1) || errno == E2BIG;
    converted.text.append(buffer.data(), out);
  }
  return converted;
}

std::string convert_or_fail(std::string_view bytes, const std::string& encoding) {
  Converted converted = convert(bytes, encoding);
  if (!converted.whole) {
    fail("line {}: this is not {} text; save it as UTF-8, or name its encoding with --encoding",
         std::count(converted.text.begin(), converted.text.end(), '\n') + 1, printable(encoding));
  }
  return std::move(converted.text);
}

bool has_wide_symbols(std::string_view text) {
  while (!text.empty()) {
    const std::string_view cluster = take_cluster(text);
    if (!is_ascii(cluster) && !is_letter(cluster)) return true;
  }
  return false;
}

/// One --encoding covers all of a command's files, and some may be UTF-8. Older text passes for UTF-8 only by the
/// accident of a character or two, and then it still spells letters in its own encoding.
std::string decode_as_named(std::string_view bytes, const std::string& encoding, Notes* notes) {
  constexpr std::size_t kBeyondAccident = 3;
  const std::size_t wide = count_wide_characters(bytes).value_or(0);
  if (wide == 0 || contains(bytes, '\0')) return convert_or_fail(bytes, encoding);

  Converted named = convert(bytes, encoding);
  if (named.text == bytes) return std::move(named.text);
  if (wide < kBeyondAccident && named.whole && !has_wide_symbols(named.text)) {
    note(notes, fmt::format("read as {}, though it could also be UTF-8", printable(encoding)));
    return std::move(named.text);
  }
  note(notes, fmt::format("read as UTF-8, which it is, and not as {}", printable(encoding)));
  return std::string(bytes);
}

void refuse_binary(std::string_view text) {
  constexpr std::size_t kSample = 1024;
  const std::string_view sample = text.substr(0, kSample);
  const auto controls = static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), [](char c) {
    return is_ascii(c) && c < ' ' && !contains("\t\n\v\f\r\x1A\x1B", c);
  }));
  if (contains(text, '\0') || (controls > 2 && controls * 20 > sample.size())) {
    fail("this is a binary file, not text; save it as plain text (if it is UTF-16, pass --encoding utf-16le)");
  }
}

/// Nothing if the bytes are UTF-8 as they stand.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding, Notes* notes) {
  for (const Signature& kind : kNotText) {
    if (bytes.starts_with(kind.bytes)) fail("this is {}", kind.meaning);
  }
  for (const Signature& mark : kByteOrderMarks) {
    if (bytes.starts_with(mark.bytes)) return convert_or_fail(bytes.substr(mark.bytes.size()), mark.meaning);
  }
  if (!encoding.empty()) return decode_as_named(bytes, encoding, notes);
  if (is_ascii(bytes) || count_wide_characters(bytes)) return {};
  refuse_binary(bytes);
  note(notes, "not UTF-8, so read as Windows-1252; name another encoding with --encoding");
  return convert_or_fail(bytes, "Windows-1252");
}

/// What stands for `c` in tidy text; 0 for nothing.
char32_t tidy_code_point(char32_t c) {
  const auto code_point = static_cast<utf8proc_int32_t>(c);
  const utf8proc_property_t& property = *utf8proc_get_property(code_point);
  if (c == 0x85 || c == 0x2028 || c == 0x2029) return U'\n';
  if (property.category == UTF8PROC_CATEGORY_ZS) return U' ';
  const bool joiner = c == 0x200C || c == 0x200D;  // part of how Persian and Indic words are spelled
  if (property.category == UTF8PROC_CATEGORY_CF && property.ignorable != 0 && !joiner) return 0;
  if (property.decomp_type == UTF8PROC_DECOMP_TYPE_WIDE || property.decomp_type == UTF8PROC_DECOMP_TYPE_NARROW) {
    utf8proc_int32_t plain = 0;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    if (utf8proc_decompose_char(code_point, &plain, 1, options, nullptr) == 1) return static_cast<char32_t>(plain);
  }
  return c;
}

void compose(std::string& text, std::size_t from) {
  utf8proc_uint8_t* composed = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + from),
                                 static_cast<utf8proc_ssize_t>(text.size() - from), &composed,
                                 static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (size < 0) throw std::bad_alloc();  // the text is valid, so nothing else can go wrong
  const std::unique_ptr<void, void (*)(void*)> owner(composed, std::free);
  text.replace(from, std::string::npos, reinterpret_cast<const char*>(composed), static_cast<std::size_t>(size));
}

}  // namespace

std::string tidy(std::string_view utf8) {
  std::string text;
  text.reserve(utf8.size());
  while (!utf8.empty()) {
    // Composing is slow and takes memory, so it is done a line at a time, and only where it could change anything.
    const std::size_t line_start = text.size();
    bool may_compose = false;
    for (char32_t c = 0; c != U'\n' && !utf8.empty();) {
      if (is_ascii(utf8.front())) {
        c = static_cast<char32_t>(utf8.front());
        text += utf8.front();
        utf8.remove_prefix(1);
      } else if (c = tidy_code_point(take_code_point(utf8)); c != 0) {
        may_compose = may_compose || !stands_alone(c);
        append_code_point(text, c);
      }
    }
    if (may_compose) compose(text, line_start);
  }
  return text;
}

Text::Text(std::string_view bytes, const std::string& encoding, Notes* notes) : view_(bytes) {
  if (auto converted = to_utf8(bytes, encoding, notes)) view_ = converted_ = std::move(*converted);
  refuse_binary(view_);
  if (!is_ascii(view_)) view_ = converted_ = tidy(view_);
  if (view_.ends_with('\x1A')) view_.remove_suffix(1);  // DOS's end of file
}

}  // namespace lexigrid::detail

std::string lexigrid::decode_text(std::string_view bytes, const std::string& encoding, Notes* notes) {
  return std::string(detail::Text(bytes, encoding, notes).view());
}
