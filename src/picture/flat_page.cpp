#include "picture/flat_page.hpp"

namespace lexigrid::detail {
namespace {

/// Where a corner cell's centre would be if its letter stood true: on the lines through the cells along its two edges.
Point true_corner(const Transcript& grid, Cell corner) {
  const Box box = grid.entries.box();
  Point sum;
  for (const Cell way : {Cell{corner.row == 0 ? 1 : -1, 0}, Cell{0, corner.col == 0 ? 1 : -1}}) {
    const auto at = [&](int steps) { return grid.entries[corner + way * steps].centre; };
    sum = sum + (box.contains(corner + way * 3) ? at(0) * 0.7F + at(1) * 0.4F + at(2) * 0.1F - at(3) * 0.2F : at(0));
  }
  return sum * 0.5F;
}

}  // namespace

FlatPage::FlatPage(const Pyramid& pyramid, const Transcript& grid, float margin, float pitch)
    : picture_size_(Point{real(pyramid[0].width), real(pyramid[0].height)} * pyramid[0].scale) {
  constexpr float kMostPixels = 2'600'000;
  constexpr float kMostZoom = 2.6F;
  const Cell last = grid.entries.box().last;
  const Point extent{real(last.col), real(last.row)};
  origin_ = true_corner(grid, {0, 0});
  const Point right = true_corner(grid, {0, last.col});
  const Point below = true_corner(grid, {last.row, 0});
  const Point far = true_corner(grid, last);
  const Point lean = Frame{{}, right - far, below - far}.steps_to(origin_ - right - below + far);
  recession_ = {lean.x / extent.x, lean.y / extent.y};
  across_ = (right * (1 + lean.x) - origin_) * (1 / extent.x);
  down_ = (below * (1 + lean.y) - origin_) * (1 / extent.y);

  Box seen{{}, last};
  const int reach = static_cast<int>(std::ceil(margin));
  for (const Cell cell : seen.widened(reach).cells()) {
    if (in_picture({real(cell.col), real(cell.row)})) seen.include(cell);
  }
  corner_ = {std::max(real(seen.first.col - 1), -margin), std::max(real(seen.first.row - 1), -margin)};
  const Point cells = Point{std::min(real(seen.last.col + 1), extent.x + margin),
                            std::min(real(seen.last.row + 1), extent.y + margin)} -
                      corner_;
  const Point steps{(length(right - origin_) + length(far - below)) / (2 * extent.x),
                    (length(below - origin_) + length(far - right)) / (2 * extent.y)};
  const float zoom = std::min({kMostZoom, pitch / std::sqrt(steps.x * steps.y),
                               std::sqrt(kMostPixels / (cells.x * steps.x * cells.y * steps.y))});
  pitch_ = steps * zoom;

  const PyramidLevel& source =
      *std::find_if(pyramid.begin(), pyramid.end() - 1, [&](auto& level) { return 1.5F * level.scale * zoom >= 1; });
  std::vector<float> between_letters;
  between_letters.reserve(static_cast<std::size_t>(last.row));
  for (int step = 0; step < std::min(last.row, last.col); ++step)
    between_letters.push_back(source.grey_at(in_picture({real(step) + 0.35F, real(step) + 0.35F}).value_or(origin_)));
  const float paper = median(between_letters);  // for what lies outside the picture
  image_.width = std::max(1, static_cast<int>(cells.x * pitch_.x));
  image_.height = std::max(1, static_cast<int>(cells.y * pitch_.y));
  image_.greys.reserve(static_cast<std::size_t>(image_.width) * static_cast<std::size_t>(image_.height));
  for (int y = 0; y < image_.height; ++y) {
    for (int x = 0; x < image_.width; ++x) {
      const std::optional<Point> place = in_picture(in_grid({real(x) + 0.5F, real(y) + 0.5F}));
      image_.greys.push_back(static_cast<std::uint8_t>(place ? source.grey_at(*place) : paper));
    }
  }
}

std::optional<Point> FlatPage::in_picture(Point in_grid) const {
  const float depth = 1 + dot(recession_, in_grid);
  if (!(depth > 0.2F)) return {};
  const Point place = (origin_ + across_ * in_grid.x + down_ * in_grid.y) * (1 / depth);
  if (place.x < 0 || place.y < 0 || place.x > picture_size_.x || place.y > picture_size_.y) return {};
  return place;
}

Point FlatPage::centre_of(Cell cell) const {
  return {(real(cell.col) - corner_.x) * pitch_.x, (real(cell.row) - corner_.y) * pitch_.y};
}

}  // namespace lexigrid::detail
