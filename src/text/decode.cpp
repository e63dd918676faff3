#include "text/decode.hpp"

#include <array>

#include "text/messages.hpp"
#include "text/simple.hpp"

namespace lexigrid::detail {

namespace {

using namespace std::string_view_literals;

/// In a signature, ? stands for any byte.
bool has_signature(std::string_view bytes, std::string_view signature) {
  return bytes.size() >= signature.size() &&
         std::equal(signature.begin(), signature.end(), bytes.begin(),
                    [](char wanted, char c) { return wanted == '?' || wanted == c; });
}

void refuse_pictures(std::string_view bytes) {
  constexpr std::array kOthers{
      std::pair("GIF87a"sv, "a GIF"),
      std::pair("GIF89a"sv, "a GIF"),
      std::pair("II*\0"sv, "a TIFF"),
      std::pair("MM\0*"sv, "a TIFF"),
      std::pair("BM????\0\0\0\0"sv, "a BMP"),
      std::pair("8BPS\0"sv, "a Photoshop"),
      std::pair("\0???ftypavi"sv, "an AVIF"),
      std::pair("\0???ftyphe"sv, "a HEIC"),
      std::pair("\0???ftypmif1"sv, "a HEIF"),
      std::pair("\0\0\0\x0CJXL "sv, "a JPEG XL"),
      std::pair("\0\0\0\x0CjP  "sv, "a JPEG 2000"),
      std::pair("<svg"sv, "an SVG"),
  };
  for (const auto& [signature, name] : kOthers) {
    if (has_signature(bytes, signature))
      fail({"picture-format"}, "this is {} picture; save it as JPEG or PNG, from which a grid can be read", name);
  }
  if (const std::optional<PictureFormat> format = picture_format(bytes))
    fail({"picture-for-text"}, "this is a {} picture, and text is needed here; only a grid can be read from a picture",
         to_string(*format));
}

}  // namespace

std::optional<PictureFormat> picture_format(std::string_view bytes) {
  if (has_signature(bytes, "\xFF\xD8\xFF")) return PictureFormat::jpeg;
  if (has_signature(bytes, "\x89PNG")) return PictureFormat::png;
  if (has_signature(bytes, "RIFF????WEBPVP8")) return PictureFormat::webp;
  return {};
}

std::string_view to_string(PictureFormat format) {
  return format == PictureFormat::jpeg ? "JPEG" : format == PictureFormat::png ? "PNG" : "WebP";
}

bool is_a_zip(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

bool is_gzipped(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

void refuse_other_formats(std::string_view bytes) {
  refuse_pictures(bytes);
  if (is_a_zip(bytes))
    fail({"zip-for-text"},
         "this is an office file or another zip, and text is needed here; save it as CSV or plain text");
  if (is_gzipped(bytes))
    fail({"gzip-for-text"}, "this is a gzip file, and text is needed here; unpack it first, with gunzip");
  constexpr std::array kFormats{
      // An .xlsx or a .docx that has a password is wrapped in the older format.
      std::pair("\xD0\xCF\x11\xE0",
                "an old Office file (.xls or .doc), or one that is encrypted; open it, and save it as .xlsx or .docx "
                "with no password"),
      std::pair("PK\x05\x06", "an empty zip file; give a text file"),
      std::pair("%PDF-", "a PDF, which is a binary file; copy its text into a text file"),
      std::pair("{\\rtf", "rich text (RTF); save it as plain text"),
  };
  for (const auto& [signature, meaning] : kFormats) {
    if (bytes.starts_with(signature)) fail({"unreadable-format"}, "this is {}", meaning);
  }
}

void refuse_binary(std::string_view text) {
  constexpr std::size_t kSample = 1024;
  const std::string_view sample = text.substr(0, kSample);
  const auto controls = static_cast<std::size_t>(std::count_if(sample.begin(), sample.end(), [](char c) {
    return is_ascii(c) && c < ' ' && !contains("\t\n\v\f\r\x1A\x1B", c);
  }));
  if (contains(text, '\0') || (controls > 2 && controls * 20 > sample.size())) {
    fail({"binary-file"}, "this is a binary file, not text; save it as plain text (if it is UTF-16, give {})",
         option("encoding", "utf-16le"));
  }
}

Text::Text(std::string_view bytes, const std::string& encoding, Messages* notes, std::string_view code_page)
    : view_(bytes) {
  refuse_other_formats(bytes);
  const bool is_ready = encoding.empty() && is_simple(bytes);
  if (!is_ready) convert(encoding, code_page, notes);
  refuse_binary(view_);
  if (!is_ready && !is_simple(view_)) view_ = converted_ = tidy(view_);  // which drops a byte order mark
  if (view_.ends_with('\x1A')) view_.remove_suffix(1);                   // DOS's end of file
}

void Text::convert(const std::string& encoding, std::string_view code_page, Messages* notes) {
  std::string_view bytes = view_;
  if (const std::string name = choose_encoding(bytes, encoding, code_page, notes); name != kUtf8 || !is_utf8(bytes)) {
    Converter converter(name);
    if (!converter.convert(bytes, true, converted_)) {
      refuse_binary(converted_);
      converter.refuse(static_cast<std::size_t>(std::count(converted_.begin(), converted_.end(), '\n')) + 1);
    }
    view_ = converted_;
    is_in_the_code_page_ = encoding.empty() && name == code_page;
  }
}

}  // namespace lexigrid::detail

std::string lexigrid::decode_text(std::string_view bytes, const std::string& encoding, Messages* notes) {
  return std::string(detail::Text(bytes, encoding, notes).view());
}
