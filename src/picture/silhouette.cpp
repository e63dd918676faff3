// From clip art, a colouring page or a logo to a shape.
#include <array>

#include "grid/shape.hpp"
#include "lexigrid/picture.hpp"
#include "picture/geometry.hpp"
#include "picture/limit.hpp"
#include "text/messages.hpp"

namespace lexigrid {

using namespace detail;

namespace {

using Rgba = std::array<std::uint8_t, 4>;

Rgba pixel_at(const Picture& picture, Cell cell) {
  const std::uint8_t* const bytes = &picture.pixels[4 * index_of(cell, {picture.height, picture.width})];
  return bytes[3] < 128 ? Rgba{} : Rgba{bytes[0], bytes[1], bytes[2], 255};
}

bool look_alike(Rgba one, Rgba other) {
  constexpr int kNoise = 36;
  return std::equal(one.begin(), one.end(), other.begin(), [](int a, int b) { return std::abs(a - b) <= kNoise; });
}

/// What three corners share, or two if it is clear or white: a figure that is cropped close may reach the others.
Rgba background_of(const Picture& picture) {
  const Cell last{picture.height - 1, picture.width - 1};
  const std::array corners{pixel_at(picture, {}), pixel_at(picture, {0, last.col}), pixel_at(picture, {last.row, 0}),
                           pixel_at(picture, last)};
  const auto count = [&](Rgba colour) {
    return how_many(corners, [&](Rgba other) { return look_alike(colour, other); });
  };
  for (const Rgba corner : corners) {
    if (count(corner) >= 3) return corner;
  }
  for (const Rgba plain : {Rgba{}, Rgba{255, 255, 255, 255}}) {
    if (count(plain) == 2) return plain;
  }
  fail({"no-silhouette"}, "this picture has no plain background; give one figure on white, or on nothing");
}

/// Calls `visit(cell)` for each pixel of the figure.
void for_each_of_figure(const Picture& picture, Rgba background, const auto& visit) {
  for (int row = 0; row < picture.height; ++row) {
    for (int col = 0; col < picture.width; ++col) {
      if (!look_alike(pixel_at(picture, {row, col}), background)) visit(Cell{row, col});
    }
  }
}

/// What cannot be reached from outside without crossing the figure.
CellMap<char> filled_in(const CellMap<char>& figure) {
  CellMap<char> inside(figure.box(), 1);
  std::vector<Cell> open{figure.box().first};
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    if (!inside.box().contains(cell) || inside[cell] == 0 || figure[cell] != 0) continue;
    inside[cell] = 0;
    for (const Cell step : {Cell{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
      open.push_back({cell.row + step.row, cell.col + step.col});
  }
  return inside;
}

}  // namespace

std::string silhouette_of(const Picture& picture) {
  constexpr int kSide = 160;
  check_picture(picture);
  const Rgba background = background_of(picture);
  std::optional<Box> bounds;
  for_each_of_figure(picture, background,
                     [&](Cell cell) { bounds ? bounds->include(cell) : void(bounds = Box{cell, cell}); });
  if (!bounds) fail({"no-silhouette"}, "this picture is blank; give one figure on white, or on nothing");

  // With a margin of one cell, so that the outside is all of a piece.
  const int step = (std::max(bounds->rows(), bounds->cols()) + kSide - 1) / kSide;
  const auto reduced = [&, first = bounds->first](Cell cell) {
    return Cell{(cell.row - first.row) / step + 1, (cell.col - first.col) / step + 1};
  };
  const Cell last = reduced(bounds->last);
  CellMap<char> figure(Box{{}, {last.row + 1, last.col + 1}});
  for_each_of_figure(picture, background, [&](Cell cell) { figure[reduced(cell)] = 1; });

  // Lines enclose the shape; but in a solid figure, a hole is meant.
  const CellMap<char> inside = filled_in(figure);
  const auto area_of = [](const CellMap<char>& some) {
    return how_many(some.box().cells(), [&](Cell cell) { return some[cell] != 0; });
  };
  const CellMap<char>& shape = 2 * area_of(figure) < area_of(inside) ? inside : figure;
  if (12 * area_of(shape) < last.row * last.col)
    fail({"no-silhouette"}, "this figure is too thin to hold words; give a solid one, or close its outline");
  std::string drawing(Shape::kSilhouette);
  for (int row = 1; row <= last.row; ++row) {
    for (int col = 1; col <= last.col; ++col) drawing += shape[{row, col}] != 0 ? 'X' : '.';
    drawing += '\n';
  }
  return drawing;
}

}  // namespace lexigrid
