#include "commands/settings/drawing.hpp"

namespace lexigrid::commands {

using namespace detail;

Drawing::Drawing(GridSettings& grid, const OutputSettings& output, Host& host)
    : grid_(grid), host_(host), is_asked_(output.format(host) == "png") {
  if (!is_asked_) return;
  if (!host.takes_bytes() || !host.picture_codec())
    fail({"no-png-here", Kind::bad_option}, "only the program and Python write PNG; choose another {}",
         option("format"));
  if (grid.from_picture() == nullptr)
    fail({"png-needs-picture", Kind::bad_option},
         "PNG is for drawing words on a picture, and this grid is text; choose another {}", option("format"));
  const ReportOptions report = output.begin(host);
  refuse(report.totals_only, "count");
  if (report.terminal_columns != 0)
    fail({"binary-on-terminal", Kind::bad_option}, "a PNG cannot be shown on a terminal; give {}",
         option("output", "NAME.png"));
}

void Drawing::refuse(bool is_given, std::string_view name) const {
  if (is_asked_ && is_given)
    fail({"cannot-be-drawn", Kind::bad_option}, "{} cannot be drawn; choose another {}", option(name),
         option("format"));
}

void Drawing::write(const std::vector<Match>& matches) const {
  constexpr std::size_t kMostRings = 500;
  if (matches.size() > kMostRings) {
    fail({"too-many-rings", Kind::past_limit}, "there are {} matches, and the limit is {} rings; give {} or {}",
         matches.size(), kMostRings, option("words"), option("min-length"));
  }
  auto& [picture, read] = *grid_.from_picture();
  draw_rings(picture, read, matches);
  const PictureCodec::Encoded png = host_.picture_codec()->to_png(picture, 0);
  if (!png.error.empty()) fail({"png-unwritable"}, "cannot write the PNG: {}", png.error);
  host_.write(png.bytes);
}

}  // namespace lexigrid::commands
