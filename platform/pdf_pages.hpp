#pragma once

#include <optional>
#include <string_view>

#include "lexigrid/picture.hpp"

namespace lexigrid::platform {

/// Drawn by Poppler's pdftoppm. Nothing past the last page.
std::optional<Picture> draw_pdf_page(std::string_view pdf, int page);

}  // namespace lexigrid::platform
