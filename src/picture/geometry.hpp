// Points as vectors, and tables with a value for each place of a lattice.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "lexigrid/picture.hpp"

namespace lexigrid::detail {

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator-(Point a) { return {-a.x, -a.y}; }
inline Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline float length(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return a * (1 / length(a)); }

template <class Number>
constexpr float real(Number number) {
  return static_cast<float>(number);
}

/// A place in the picture, with a step to the right and a step down.
struct Frame {
  Point centre;
  Point across;
  Point down;

  [[nodiscard]] Point at(float right, float below) const { return centre + across * right + down * below; }

  /// How many steps across and down it is to `point`.
  [[nodiscard]] Point steps_to(Point point) const {
    return Point{cross(point - centre, down), cross(across, point - centre)} * (1 / cross(across, down));
  }

  [[nodiscard]] float pitch() const { return std::sqrt(std::abs(cross(across, down))); }

  /// As it is for letters that lie a quarter turn clockwise.
  [[nodiscard]] Frame turned() const { return {centre, down, -across}; }
};

inline Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
inline Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
inline Cell operator*(Cell a, int factor) { return {a.row * factor, a.col * factor}; }

/// The four beside a cell come first.
constexpr std::array<Cell, 8> kAround{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};

/// The cells from `first` to `last`, both included.
struct Box {
  Cell first;
  Cell last;

  [[nodiscard]] int rows() const { return last.row - first.row + 1; }
  [[nodiscard]] int cols() const { return last.col - first.col + 1; }
  [[nodiscard]] int area() const { return rows() * cols(); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
  }

  [[nodiscard]] Box widened(int by) const { return {first - Cell{by, by}, last + Cell{by, by}}; }

  void include(Cell cell) {
    first = {std::min(first.row, cell.row), std::min(first.col, cell.col)};
    last = {std::max(last.row, cell.row), std::max(last.col, cell.col)};
  }

  /// Row by row.
  [[nodiscard]] std::vector<Cell> cells() const {
    std::vector<Cell> all;
    all.reserve(static_cast<std::size_t>(std::max(area(), 0)));
    for (int index = 0; index < area(); ++index) all.push_back(first + Cell{index / cols(), index % cols()});
    return all;
  }
};

template <class Value>
class CellMap {
 public:
  explicit CellMap(Box box, const Value& value = {})
      : box_(box), values_(static_cast<std::size_t>(box.area()), value) {}

  [[nodiscard]] const Box& box() const { return box_; }
  Value& operator[](Cell cell) { return values_[index(cell)]; }
  const Value& operator[](Cell cell) const { return values_[index(cell)]; }

  /// `outside`, for a cell that is.
  [[nodiscard]] Value get(Cell cell, Value outside) const { return box_.contains(cell) ? (*this)[cell] : outside; }

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>((cell.row - box_.first.row) * box_.cols() + cell.col - box_.first.col);
  }

  Box box_;
  std::vector<Value> values_;
};

template <class Items, class Test>
int how_many(const Items& items, Test test) {
  return static_cast<int>(std::count_if(items.begin(), items.end(), test));
}

/// The first of the items for which `measure` is greatest.
template <class Items, class Measure = std::identity>
auto greatest(const Items& items, Measure measure = {}) {
  return std::max_element(items.begin(), items.end(), [&](const auto& one, const auto& other) {
    return std::invoke(measure, one) < std::invoke(measure, other);
  });
}

inline float median(std::vector<float> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::nth_element(values.begin(), middle, values.end());
  return *middle;
}

}  // namespace lexigrid::detail
