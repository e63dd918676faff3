// The little of WordprocessingML that a sheet needs. Lengths are in points.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/page/sheets.hpp"

namespace lexigrid::detail::docx {

/// A line's height, as a multiple of its type's size, in the tallest of the usual fonts.
constexpr double kTallestLine = 1.37;

struct ParagraphStyle {
  std::string_view id;
  std::string_view name;
  double size = 0;
  bool centred = false;
  bool bold = false;
  double before = 0;
  double after = 0;
};

struct TextParagraph {
  std::string_view style;
  std::string text;
  bool opens_page = false;
  bool bold = false;
  double size = 0;  ///< In place of the style's.
};

struct TableCell {
  TextParagraph content;
  std::uint32_t fill = 0;  ///< 0xRRGGBB, or 0 for none.
};

struct CellTable {
  std::vector<TableCell> cells;  ///< Row by row.
  std::vector<double> widths;    ///< By column.
  double row_height = 0;
  bool is_framed = false;
  bool leftward = false;
  double padding = 0;  ///< After each cell's text.
};

std::string xml_of(const TextParagraph& paragraph);
std::string xml_of(const CellTable& table);

/// `body` is paragraphs and tables, and ends with a paragraph.
std::vector<DocumentPart> package_of(std::string body, const std::vector<ParagraphStyle>& styles,
                                     const page::Sheets& sheets);

}  // namespace lexigrid::detail::docx
