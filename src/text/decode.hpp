// From a file's bytes to tidy UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lexigrid/text.hpp"
#include "text/tidy.hpp"

namespace lexigrid::detail {

enum class PictureFormat : std::uint8_t { jpeg, png, webp };

/// By the bytes that it starts with, as a file's ending is often wrong. Nothing for a format that is not decoded.
std::optional<PictureFormat> picture_format(std::string_view bytes);

std::string_view to_string(PictureFormat format);

/// Throws for a zip, a PDF and the like, by the bytes that it starts with.
void refuse_other_formats(std::string_view bytes);

/// Throws for what has been decoded but is still not text.
void refuse_binary(std::string_view text);

/// A file's text, decoded and tidied. Plain ASCII is not copied, so the bytes must outlive this.
class Text {
 public:
  Text(std::string_view bytes, const std::string& encoding, NoteSink notes);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  [[nodiscard]] std::string_view view() const { return view_; }

 private:
  void convert(const std::string& encoding, NoteSink notes);

  std::string converted_;
  std::string_view view_;
};

}  // namespace lexigrid::detail
