// Most grids are rectangles, so the rectangle that holds most letters and least else comes first. Only if many letters
// join it from outside is the grid a shape.
#include "picture/outline.hpp"

#include <span>
#include <tuple>
#include <utility>

namespace lexigrid::detail {
namespace {

using Sights = CellMap<Sight>;

bool is_a_letter(Sight sight) { return sight >= Sight::dubious; }

/// Visits each cell that `joins` links to one of `starts`, those included, once.
template <class Joins>
void flood(const Box& bounds, std::vector<Cell> starts, Joins joins) {
  CellMap<char> tried(bounds);
  while (!starts.empty()) {
    const Cell cell = starts.back();
    starts.pop_back();
    if (!bounds.contains(cell) || std::exchange(tried[cell], 1) != 0 || !joins(cell)) continue;
    for (const Cell step : kAround) starts.push_back(cell + step);
  }
}

int worth_of(Sight sight) {
  switch (sight) {
    case Sight::letter: return 10;
    case Sight::faint_letter: return 6;
    case Sight::dubious: return -1;
    case Sight::junk: return -6;
    case Sight::unseen: return -8;
    case Sight::empty:
    case Sight::text: break;
  }
  return -10;
}

Box richest_rectangle(const Sights& sights) {
  const auto [first, last] = sights.box();
  Box best;
  int most = 0;
  for (int top = first.row; top <= last.row; ++top) {
    CellMap<int> columns(Box{{0, first.col}, {0, last.col}});
    for (int bottom = top; bottom <= last.row; ++bottom) {
      for (int right = first.col, left = right, worth = 0; right <= last.col; ++right) {
        if (worth <= 0) std::tie(left, worth) = std::pair(right, 0);
        worth += columns[{0, right}] += worth_of(sights[{bottom, right}]);
        if (worth > most) std::tie(best, most) = std::pair(Box{{top, left}, {bottom, right}}, worth);
      }
    }
  }
  return best;
}

/// A blank line through the rectangle parts the grid from a list that lines up with it. This forgets the smaller side.
bool cut_at_a_blank_line(const Box& box, Sights& sights) {
  const auto [first, last] = box;
  const auto cut = [&](const Box& line, const Box& before, const Box& after) {
    const auto is_empty = [&](Cell cell) { return sights[cell] == Sight::empty || sights[cell] == Sight::unseen; };
    if (10 * how_many(line.cells(), is_empty) < 9 * line.area()) return false;
    for (const Cell cell : (before.area() < after.area() ? before : after).cells()) sights[cell] = Sight::text;
    return true;
  };
  for (int col = first.col + 1; col < last.col; ++col) {
    const Box line{{first.row, col}, {last.row, col}};
    if (cut(line, {first, line.last}, {line.first, last})) return true;
  }
  for (int row = first.row + 1; row < last.row; ++row) {
    const Box line{{row, first.col}, {row, last.col}};
    if (cut(line, {first, line.last}, {line.first, last})) return true;
  }
  return false;
}

/// How many of the first `ways` of `kAround` lead to a cell that passes.
template <class Test>
int count_around(Cell cell, std::size_t ways, Test test) {
  return how_many(std::span(kAround).first(ways), [&](Cell step) { return test(cell + step); });
}

/// True for the point of a diamond or a heart, which stands on a line of just three letters. No lattice reaches it.
bool is_a_tip(Cell cell, const Sights& sights) {
  const auto has_letter = [&](Cell at) { return is_a_letter(sights.get(at, {})); };
  return count_around(cell, 4, [&](Cell base) {
           const Cell along{base.col - cell.col, base.row - cell.row};
           return has_letter(base) && has_letter(base + along) && has_letter(base - along) &&
                  !has_letter(base + along + along) && !has_letter(base - along - along);
         }) == 1;
}

/// A letter that is left out beside the rectangle may be all that shows of another row.
CellMap<OutlineCell> as_rectangle(const Box& box, const Sights& sights) {
  const auto is_left_out = [&](Cell cell) {
    const Sight sight = sights.get(cell, {});
    return !box.contains(cell) && (sight == Sight::letter || sight == Sight::dubious);
  };
  CellMap<OutlineCell> places(box);
  for (const Cell cell : box.cells())
    places[cell] = {sights[cell] == Sight::empty, count_around(cell, 4, is_left_out) > 0};
  return places;
}

/// Beside a shape there is often a line or a drawing, so what is no letter is a hole, unless letters hem it in.
CellMap<OutlineCell> as_shape(const Box& box, const Sights& sights) {
  const auto has_letter = [&](Cell cell) { return is_a_letter(sights.get(cell, {})); };
  CellMap<OutlineCell> places(box);
  for (const Cell cell : box.cells()) {
    const bool inked = sights[cell] == Sight::junk || sights[cell] == Sight::text;
    const auto letters = count_around(cell, kAround.size(), has_letter);
    const bool hemmed_in = inked && letters >= 5;
    const bool stray = has_letter(cell) && letters == 0;
    // A letter that was left out may be the shape's thin end.
    const auto may_be_lost = [&](Cell by) { return !box.contains(by) && has_letter(by); };
    const bool is_cut_short = has_letter(cell) && count_around(cell, kAround.size(), may_be_lost) > 0;
    places[cell] = {.is_hole = stray || (!has_letter(cell) && !hemmed_in),
                    .is_doubtful = stray || is_cut_short || (inked && letters >= 3)};
  }
  return places;
}

}  // namespace

std::optional<CellMap<OutlineCell>> find_outline(const Box& bounds, const std::vector<Cell>& seeds, bool may_be_a_shape,
                                                 const std::function<Sight(Cell)>& look) {
  Sights sights(bounds);
  const auto see = [&](Cell cell) { return sights[cell] = sights[cell] == Sight::unseen ? look(cell) : sights[cell]; };
  flood(bounds, seeds, [&](Cell cell) { return is_a_letter(see(cell)); });
  Box rectangle = richest_rectangle(sights);
  while (cut_at_a_blank_line(rectangle, sights)) rectangle = richest_rectangle(sights);
  if (std::min(rectangle.rows(), rectangle.cols()) < 3) return {};

  Box whole = rectangle;
  int outside = 0;
  flood(bounds, rectangle.cells(), [&](Cell cell) {
    if (!is_a_letter(see(cell))) return false;
    if (rectangle.contains(cell)) return true;
    // A letter that hangs on by a corner alone, or is faint, is as likely a part of a drawing.
    if (sights[cell] != Sight::letter && !is_a_tip(cell, sights) &&
        count_around(cell, 4, [&](Cell by) { return sights.get(by, {}) == Sight::letter; }) < 2)
      return false;
    whole.include(cell);
    outside += sights[cell] == Sight::dubious ? 0 : 1;
    return true;
  });
  return may_be_a_shape && outside >= std::max(4, rectangle.area() / 20) ? as_shape(whole, sights)
                                                                         : as_rectangle(rectangle, sights);
}

}  // namespace lexigrid::detail
