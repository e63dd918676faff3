#include "report/page/word_columns.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "report/page/type.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

// As multiples of the type's size.
constexpr double kLeading = 1.55;
constexpr double kIndent = 1.2;
constexpr double kTickBox = 0.66;
constexpr double kLeastGutter = 1;
constexpr double kMostGutter = 3.5;

}  // namespace

WordColumns::WordColumns(const std::vector<Match>& words, const PageOptions& options, double size, double width)
    : size_(size), width_(width) {
  const Typeface face(options, false);
  double widest = 0;
  std::size_t leftward = 0;
  for (const Match& match : words) {
    leftward += reads_leftward(match.word) ? 1 : 0;
    bool first = true;
    for (std::string& line : face.wrap(printable(match.word), width / size - kIndent)) {
      const double line_width = face.width(line);
      widest = std::max(widest, line_width);
      lines_.push_back({std::move(line), line_width, std::exchange(first, false)});
    }
  }
  right_to_left_ = 2 * leftward > words.size();

  const std::size_t pleasing = lines_.size() <= 12 ? 3 : lines_.size() <= 24 ? 4 : lines_.size() <= 50 ? 5 : 10;
  const auto fitting = static_cast<std::size_t>((width / size + kLeastGutter) / (kIndent + widest + kLeastGutter));
  columns_ = std::clamp<std::size_t>(fitting, 1, pleasing);
}

double WordColumns::height() const { return static_cast<double>(rows_left()) * kLeading * size_; }

void WordColumns::draw(Page& page, double top, double bottom, bool tick_boxes) {
  const auto fitting = static_cast<std::size_t>(std::max(0.0, (bottom - top) / (kLeading * size_) + 0.01));
  const std::size_t rows = std::min(rows_left(), fitting);
  if (rows == 0) return;
  const std::size_t count = std::min(rows * columns_, lines_.size() - next_);
  const double indent = tick_boxes ? kIndent * size_ : 0;

  std::vector<double> widths((count + rows - 1) / rows);
  for (std::size_t i = 0; i < count; ++i)
    widths[i / rows] = std::max(widths[i / rows], indent + lines_[next_ + i].width * size_);
  const double used = std::accumulate(widths.begin(), widths.end(), 0.0);
  const auto gutters = static_cast<double>(widths.size() - 1);
  const double gutter = std::min(kMostGutter * size_, (width_ - used) / std::max(gutters, 1.0));

  const auto mirrored = [&](double x) { return right_to_left_ ? page.width - x : x; };
  double left = (page.width - used - gutters * gutter) / 2;
  for (std::size_t i = 0; i < count; ++i) {
    if (i != 0 && i % rows == 0) left += widths[i / rows - 1] + gutter;
    const Line& line = lines_[next_ + i];
    const double middle = top + (static_cast<double>(i % rows) + 0.5) * kLeading * size_;
    const double box = kTickBox * size_;
    if (tick_boxes && line.starts_word) {
      page.boxes.push_back(
          {.centre = {mirrored(left + box / 2), middle}, .width = box, .height = box, .radius = box / 5, .pen = 0.6});
    }
    page.texts.push_back({.text = line.text,
                          .at = {mirrored(left + indent), middle + kTickBox / 2 * size_},
                          .size = size_,
                          .align = right_to_left_ ? Page::Align::right : Page::Align::left});
  }
  next_ += count;
}

}  // namespace lexigrid::detail::page
