#include <array>

#include "lexigrid/page.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += c;
    }
  }
  return safe;
}

std::string font_families(std::string font) {
  constexpr std::string_view kFallbacks = "'Noto Sans', Helvetica, Arial, sans-serif";
  std::erase_if(font, [](char c) { return c == '\'' || c == '\\'; });  // they would end or escape the CSS string
  return font.empty() ? std::string(kFallbacks) : fmt::format("'{}', {}", escaped(font), kFallbacks);
}

std::string grey(double ink) { return fmt::format("#{0:02x}{0:02x}{0:02x}", static_cast<int>(255 * (1 - ink))); }

void append_text(std::string& svg, const Page::Text& text) {
  constexpr std::array kAnchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  svg += fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{}{})", text.at.x, text.at.y, text.size,
                     kAnchors.at(static_cast<std::size_t>(text.align)), text.bold ? R"( font-weight="bold")" : "");
  if (text.ink < 1) svg += fmt::format(R"( fill="{}")", grey(text.ink));
  // An embedding, from U+202B to U+202C, sets the direction and leaves the anchor alone, whose ends `direction="rtl"`
  // would swap. A grid's single letters have no need of it.
  const bool embedded = reads_leftward(text.text) && count_clusters(text.text) > 1;
  svg += fmt::format(">{}{}{}</text>\n", embedded ? "\xE2\x80\xAB" : "", escaped(text.text),
                     embedded ? "\xE2\x80\xAC" : "");
}

void append_box(std::string& svg, const Page::Box& box, bool as_tint) {
  svg += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}" stroke-width="{:.2f}")",
                     box.centre.x - box.width / 2, box.centre.y - box.height / 2, box.width, box.height, box.radius,
                     box.pen);
  if (as_tint) svg += fmt::format(R"( fill="{}" stroke="none")", grey(box.tint));
  if (box.degrees != 0) {
    svg += fmt::format(" transform=\"rotate({:.0f} {:.2f} {:.2f})\"", box.degrees, box.centre.x, box.centre.y);
  }
  svg += "/>\n";
}

void append_band(std::string& svg, const Page::Band& band) {
  svg +=
      fmt::format(R"(<path stroke="{}" stroke-width="{:.2f}" stroke-linejoin="round" d=")", grey(band.ink), band.width);
  for (const Page::Point& point : band.points)
    svg += fmt::format("{}{:.2f} {:.2f}", &point == band.points.data() ? 'M' : 'L', point.x, point.y);
  svg += band.points.size() == 1 ? "h0.01\"/>\n" : "\"/>\n";
}

}  // namespace

std::string to_svg(const Page& page) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.2f}pt" height="{1:.2f}pt" viewBox="0 0 {0:.2f} {1:.2f}" font-family="{2}">
<title>{3}</title>
<rect width="{0:.2f}" height="{1:.2f}" fill="#fff"/>
<g fill="none" stroke="#000" stroke-linecap="round">
)",
      page.width, page.height, font_families(page.font), escaped(page.title));
  for (const Page::Band& band : page.bands) append_band(svg, band);
  for (const Page::Box& box : page.boxes) {
    if (box.tint > 0) append_box(svg, box, true);
  }
  for (const Page::Line& line : page.lines) {
    svg += fmt::format(R"(<line x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}" stroke-width="{:.2f}"/>)", line.from.x,
                       line.from.y, line.to.x, line.to.y, line.pen);
    svg += '\n';
  }
  for (const Page::Box& box : page.boxes) append_box(svg, box, false);
  svg += "</g>\n";
  for (const Page::Text& text : page.texts) append_text(svg, text);
  return svg += "</svg>\n";
}

}  // namespace lexigrid
