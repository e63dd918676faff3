// A ring runs through the centres of its word's cells, so it follows a page that is curled or in perspective.
#include "grid/access.hpp"
#include "picture/geometry.hpp"
#include "picture/limit.hpp"

namespace lexigrid {

using namespace detail;

namespace {

using Colour = std::array<float, 3>;

/// Each stands out on white and on black.
constexpr std::array<Colour, 6> kRingColours{
    {{226, 38, 54}, {0, 122, 235}, {0, 160, 80}, {240, 125, 0}, {170, 70, 225}, {0, 165, 175}}};

/// The cell's place in the picture, and how far it is to the nearest of the four beside it.
struct Bead {
  Point centre;
  float room = 0;
};

Bead bead_at(const PictureGrid& read, Cell cell) {
  const Box box{{}, {read.grid.rows() - 1, read.grid.cols() - 1}};
  const auto centre_of = [&](Cell one) { return read.centres.at(index_of(one, read.grid.size())); };
  if (!box.contains(cell)) fail({"match-outside"}, "a match leaves the picture's grid");
  Bead bead{centre_of(cell)};
  for (const Cell step : std::span(kAround).first(4)) {
    if (!box.contains(cell + step)) continue;
    const float away = length(centre_of(cell + step) - bead.centre);
    if (bead.room == 0 || away < bead.room) bead.room = away;
  }
  return bead;
}

/// The line of a ring is smooth, though each letter stands a little to one side.
std::vector<Bead> beads_of(const PictureGrid& read, const Match& match) {
  std::vector<Bead> beads;
  for (const Cell cell : match.cells()) beads.push_back(bead_at(read, cell));
  for (int pass = 0; pass < 4 && match.path.empty(); ++pass) {
    for (std::size_t at = 1; at + 1 < beads.size(); ++at) {
      beads[at].centre = (beads[at - 1].centre + beads[at].centre * 2 + beads[at + 1].centre) * 0.25F;
    }
  }
  return beads;
}

float distance_to_line(Point point, Point from, Point to) {
  const Point way = to - from;
  const float along = std::clamp(dot(point - from, way) / std::max(dot(way, way), 1e-6F), 0.F, 1.F);
  return length(point - from - way * along);
}

void tint(Picture& picture, Cell pixel, const Colour& colour, float cover) {
  std::uint8_t* const channels = &picture.pixels[4 * static_cast<std::size_t>(pixel.row * picture.width + pixel.col)];
  const float opacity = real(channels[3]) / 255;
  for (std::size_t at = 0; at < colour.size(); ++at) {
    const float under = 255 + (real(channels[at]) - 255) * opacity;  // what is transparent lies on white
    channels[at] = static_cast<std::uint8_t>(std::lround(under + (colour[at] - under) * cover));
  }
  channels[3] = 255;
}

void draw_ring(Picture& picture, const std::vector<Bead>& beads, const Colour& colour, bool bends) {
  constexpr float kTint = 0.12F;
  std::vector<float> rooms;
  rooms.reserve(beads.size());
  for (const Bead& bead : beads) rooms.push_back(bead.room);
  const float radius = (bends ? 0.38F : 0.45F) * median(rooms);
  const float waist = bends ? 0.7F * radius : 0;     // between its letters a ribbon narrows, to pass their neighbours
  const float pen = std::max(0.8F, 0.08F * radius);  // half its width

  const auto pixel_at = [&](Point point) {
    return Cell{static_cast<int>(std::clamp(point.y, 0.F, real(picture.height - 1))),
                static_cast<int>(std::clamp(point.x, 0.F, real(picture.width - 1)))};
  };
  const Point reach = Point{1, 1} * (radius + pen + 1);
  const auto near = [&](std::size_t first, std::size_t last) {
    Box box{pixel_at(beads[first].centre), pixel_at(beads[first].centre)};
    for (std::size_t at = first; at <= last; ++at) {
      box.include(pixel_at(beads[at].centre - reach));
      box.include(pixel_at(beads[at].centre + reach));
    }
    return box;
  };

  CellMap<float> distances(near(0, beads.size() - 1), reach.x);
  for (std::size_t at = 0; at < beads.size(); ++at) {
    const std::size_t next = std::min(at + 1, beads.size() - 1);
    for (const Cell pixel : near(at, next).cells()) {
      const Point point{real(pixel.col) + 0.5F, real(pixel.row) + 0.5F};
      distances[pixel] = std::min({distances[pixel], length(point - beads[at].centre),
                                   waist + distance_to_line(point, beads[at].centre, beads[next].centre)});
    }
  }
  const auto [first, last] = distances.box();
  for (int row = first.row; row <= last.row; ++row) {
    for (int col = first.col; col <= last.col; ++col) {
      const float outside = distances[{row, col}] - radius;
      const bool is_at_start = bends && length(Point{real(col), real(row)} - beads[0].centre) < radius;
      const float inside = is_at_start ? 3.5F * kTint : kTint;
      const float cover = std::clamp(pen + 0.5F - std::abs(outside), outside < 0 ? inside : 0, 1.F);
      if (cover > 0) tint(picture, {row, col}, colour, cover);
    }
  }
}

}  // namespace

void draw_rings(Picture& picture, const PictureGrid& read, const std::vector<Match>& matches) {
  check_picture(picture);
  for (std::size_t at = 0; at < matches.size(); ++at) {
    const bool bends = !matches[at].path.empty();
    // The first of several paths, a spangram or the best word, has its colour to itself.
    const std::size_t colour = bends && at > 0 ? 1 + (at - 1) % (kRingColours.size() - 1) : at % kRingColours.size();
    draw_ring(picture, beads_of(read, matches[at]), kRingColours[colour], bends);
  }
}

}  // namespace lexigrid
