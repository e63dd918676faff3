#include "text/decode.hpp"

#include <array>

#include "text/encoding.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

void refuse_other_formats(std::string_view bytes) {
  constexpr std::array kFormats{
      std::pair("PK\x03\x04", "a zip file (as .xlsx and .docx are); unpack it, or save it as CSV or plain text"),
      std::pair("PK\x05\x06", "an empty zip file; give a text file"),
      std::pair("\x1F\x8B", "a gzip file; unpack it first, with gunzip"),
      std::pair("%PDF-", "a PDF, which is a binary file; copy its text into a text file"),
      std::pair("{\\rtf", "rich text (RTF); save it as plain text"),
  };
  for (const auto& [signature, meaning] : kFormats) {
    if (bytes.starts_with(signature)) fail("this is {}", meaning);
  }
}

void refuse_binary(std::string_view text) {
  constexpr std::size_t kSample = 1024;
  const std::string_view sample = text.substr(0, kSample);
  const auto controls = static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), [](char c) {
    return is_ascii(c) && c < ' ' && !contains("\t\n\v\f\r\x1A\x1B", c);
  }));
  if (contains(text, '\0') || (controls > 2 && controls * 20 > sample.size())) {
    fail("this is a binary file, not text; save it as plain text (if it is UTF-16, give {})",
         option("encoding", "utf-16le"));
  }
}

Text::Text(std::string_view bytes, const std::string& encoding, NoteSink notes) : view_(bytes) {
  refuse_other_formats(bytes);
  if (const std::string name = choose_encoding(bytes, encoding, notes); name != kUtf8 || !is_utf8(bytes)) {
    Converter converter(name);
    if (!converter.convert(bytes, true, converted_)) {
      refuse_binary(converted_);
      converter.refuse(static_cast<std::size_t>(std::count(converted_.begin(), converted_.end(), '\n')) + 1);
    }
    view_ = converted_;
  }
  refuse_binary(view_);
  if (!is_ascii(view_)) view_ = converted_ = tidy(view_);  // which drops a byte order mark
  if (view_.ends_with('\x1A')) view_.remove_suffix(1);     // DOS's end of file
}

}  // namespace lexigrid::detail

std::string lexigrid::decode_text(std::string_view bytes, const std::string& encoding, NoteSink notes) {
  return std::string(detail::Text(bytes, encoding, notes).view());
}
