// From a file's bytes to tidy UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "lexigrid/text.hpp"

namespace lexigrid::detail {

/// Composes accents, narrows full-width forms, makes every kind of space a plain one and drops invisible marks.
std::string tidy(std::string_view utf8);

/// A file's text, decoded and tidied. Plain ASCII is not copied, so the bytes must outlive this.
class Text {
 public:
  Text(std::string_view bytes, const std::string& encoding, Notes* notes);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  [[nodiscard]] std::string_view view() const { return view_; }

 private:
  std::string converted_;
  std::string_view view_;
};

}  // namespace lexigrid::detail
