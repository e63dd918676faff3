#include <array>

#include "lexigrid/page.hpp"
#include "report/xml_text.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

std::string font_families(std::string font) {
  constexpr std::string_view kFallbacks = "'Noto Sans', Helvetica, Arial, sans-serif";
  std::erase_if(font, [](char c) { return c == '\'' || c == '\\'; });  // they would end or escape the CSS string
  return font.empty() ? std::string(kFallbacks) : formatted("'{}', {}", xml_text(font), kFallbacks);
}

std::string css_of(double ink, std::uint32_t colour = 0) { return formatted("#{:06x}", Page::shade(ink, colour)); }

std::string turned(double degrees, Page::Point about) {
  return degrees == 0 ? "" : formatted(" transform=\"rotate({:.0f} {:.2f} {:.2f})\"", degrees, about.x, about.y);
}

void append_text(std::string& svg, const Page::Text& text) {
  constexpr std::array kAnchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  svg += formatted(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{}{})", text.at.x, text.at.y, text.size,
                   kAnchors.at(static_cast<std::size_t>(text.align)), text.bold ? R"( font-weight="bold")" : "");
  if (text.ink < 1 || text.colour != 0) svg += formatted(R"( fill="{}")", css_of(text.ink, text.colour));
  svg += turned(text.degrees, text.at);
  // An embedding, from U+202B to U+202C, sets the direction and leaves the anchor alone, whose ends `direction="rtl"`
  // would swap. A grid's single letters have no need of it.
  const bool embedded = reads_leftward(text.text) && count_clusters(text.text) > 1;
  svg += formatted(">{}{}{}</text>\n", embedded ? "\xE2\x80\xAB" : "", xml_text(text.text),
                   embedded ? "\xE2\x80\xAC" : "");
}

void append_box(std::string& svg, const Page::Box& box, bool as_tint) {
  svg += formatted(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" rx="{:.2f}" stroke-width="{:.2f}")",
                   box.centre.x - box.width / 2, box.centre.y - box.height / 2, box.width, box.height, box.radius,
                   box.pen);
  if (as_tint) svg += formatted(R"( fill="{}" stroke="none")", css_of(box.tint, box.colour));
  svg += turned(box.degrees, box.centre) + "/>\n";
}

void append_band(std::string& svg, const Page::Band& band) {
  svg +=
      formatted(R"(<path stroke="{}" stroke-width="{:.2f}" stroke-linejoin="round" d=")", css_of(band.ink), band.width);
  for (const Page::Point& point : band.points)
    svg += formatted("{}{:.2f} {:.2f}", &point == band.points.data() ? 'M' : 'L', point.x, point.y);
  svg += band.points.size() == 1 ? "h0.01\"/>\n" : "\"/>\n";
}

}  // namespace

std::string to_svg(const Page& page) {
  std::string svg = formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.2f}pt" height="{1:.2f}pt" viewBox="0 0 {0:.2f} {1:.2f}" font-family="{2}">
<title>{3}</title>
<rect width="{0:.2f}" height="{1:.2f}" fill="#fff"/>
<g fill="none" stroke="#000" stroke-linecap="round">
)",
      page.width, page.height, font_families(page.font), xml_text(page.title));
  for (const Page::Band& band : page.bands) append_band(svg, band);
  for (const Page::Box& box : page.boxes) {
    if (box.tint > 0) append_box(svg, box, true);
  }
  for (const Page::Line& line : page.lines) {
    svg += formatted(R"(<line x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}" stroke-width="{:.2f}"/>)", line.from.x,
                     line.from.y, line.to.x, line.to.y, line.pen);
    svg += '\n';
  }
  for (const Page::Box& box : page.boxes) {
    if (box.pen > 0) append_box(svg, box, false);
  }
  svg += "</g>\n";
  for (const Page::Text& text : page.texts) append_text(svg, text);
  return svg += "</svg>\n";
}

}  // namespace lexigrid
