#include "grid/shape.hpp"

#include <array>

#include "text/decode.hpp"
#include "text/letters.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

constexpr double magnitude(double x) { return x < 0 ? -x : x; }
constexpr double square(double x) { return x * x; }

bool in_rectangle(double /*x*/, double /*y*/) { return true; }
bool in_circle(double x, double y) { return square(x) + square(y) <= 1; }
bool in_diamond(double x, double y) { return magnitude(x) + magnitude(y) <= 1.001; }

/// At 5x5, these two are Word Hunt's boards.
bool in_ring(double x, double y) { return in_circle(x, y) && square(x) + square(y) > 0.1; }
bool in_cross(double x, double y) { return magnitude(magnitude(x) - magnitude(y)) <= 0.45; }

/// Two round lobes on a point.
bool in_heart(double x, double y) {
  const double side = magnitude(x);
  return square(side - 0.49) + square(y + 0.44) <= square(0.56) || (y >= -0.44 && side <= 0.95 && side + y <= 1.04);
}

/// Five points, plumper than a pentagram so that its arms have room for words.
bool in_star(double x, double y) {
  struct Corner {
    double x, y;
  };
  constexpr std::array<Corner, 6> kRightHalf{
      {{0, -1.12}, {0.3, -0.38}, {1.14, -0.34}, {0.52, 0.26}, {0.74, 1.1}, {0, 0.58}}};
  bool inside = false;
  for (std::size_t i = 1; i < kRightHalf.size(); ++i) {
    const Corner from = kRightHalf[i - 1];
    const Corner to = kRightHalf[i];
    if ((from.y > y) == (to.y > y)) continue;
    if (magnitude(x) < from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x)) inside = !inside;
  }
  return inside;
}

struct NamedShape {
  std::string_view name;
  bool (*covers)(double x, double y);
  int smallest_side;
  int board_side;
};

constexpr std::array kShapes{NamedShape{"", in_rectangle, 1, 0},      NamedShape{"circle", in_circle, 9, 5},
                             NamedShape{"diamond", in_diamond, 9, 5}, NamedShape{"heart", in_heart, 11, 7},
                             NamedShape{"star", in_star, 15, 9},      NamedShape{"ring", in_ring, 11, 5},
                             NamedShape{"cross", in_cross, 11, 5}};

using Marks = std::vector<std::string_view>;

/// The characters of each line, without the separators if they stand between all of them, as in "X X . X".
std::vector<Marks> marks_of(std::string_view text) {
  std::vector<Marks> rows;
  bool separated = true;
  for (std::string_view line : split(text, "\r\n")) {
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (line.empty()) continue;
    Marks& row = rows.emplace_back();
    while (!line.empty()) {
      row.push_back(take_cluster(line));
      if (row.size() % 2 == 0 && !contains(" \t,;|", row.back()[0])) separated = false;
    }
  }
  if (!separated) return rows;
  for (Marks& row : rows) {
    for (std::size_t i = 0; i < row.size(); i += 2) row[i / 2] = row[i];
    row.resize((row.size() + 1) / 2);
  }
  return rows;
}

Mask read_drawing(std::string_view bytes) {
  const Text text(bytes, {}, nullptr);
  const std::vector<Marks> rows = marks_of(text.view());
  std::size_t cols = 0;
  for (const Marks& row : rows) cols = std::max(cols, row.size());
  if (std::max(rows.size(), cols) > Shape::kMaxSide) {
    fail({"shape-too-large", Kind::past_limit}, "the shape is {}x{}, past the limit of 200x200; draw a smaller one",
         rows.size(), cols);
  }

  // # is a hole as in any grid, unless it is what the shape is drawn with.
  for (const std::string_view holes : {"#. \t_-0", ". \t_-0"}) {
    Mask mask{{static_cast<int>(rows.size()), static_cast<int>(cols)}, {}};
    for (const Marks& row : rows) {
      for (std::size_t col = 0; col < cols; ++col)
        mask.open.push_back(col < row.size() && !contains(holes, row[col][0]));
    }
    if (std::count(mask.open.begin(), mask.open.end(), true) != 0) return mask;
  }
  fail({"shape-empty"}, "the shape has no cells; draw it with X for a cell and . for a hole");
}

}  // namespace

Shape::Shape(std::string_view text) {
  if (text.find_first_of("\r\n") != std::string_view::npos) {
    is_silhouette_ = text.starts_with(kSilhouette);
    drawing_ = read_drawing(text.substr(is_silhouette_ ? kSilhouette.size() : 0));
    if (is_silhouette_) smallest_side_ = 20, board_side_ = 9;
    return;
  }
  const std::string name = ascii_lowercase(text);
  for (const NamedShape& shape : kShapes) {
    if (shape.name != name) continue;
    covers_ = shape.covers;
    smallest_side_ = shape.smallest_side;
    board_side_ = shape.board_side;
    return;
  }
  fail({"unknown-shape", Kind::bad_option}, "there is no shape {}; choose {}, or draw one in a file", quote(text),
       one_of(shape_names()));
}

std::optional<Size> Shape::size() const {
  return covers_ == nullptr && !is_silhouette_ ? std::optional(drawing_.size) : std::nullopt;
}

std::optional<Size> Shape::board_size() const {
  return board_side_ == 0 ? size() : in_proportion({board_side_, board_side_});
}

Size Shape::in_proportion(Size size) const {
  if (!is_silhouette_) return size;
  const Size drawn = drawing_.size;
  return {std::clamp((size.cols * drawn.rows + drawn.cols / 2) / drawn.cols, 1, size.rows),
          std::clamp((size.rows * drawn.cols + drawn.rows / 2) / drawn.rows, 1, size.cols)};
}

Mask Shape::at(Size size) const {
  const auto centre = [](int index, int count) { return static_cast<double>(2 * index + 1 - count) / count; };
  const auto scaled = [](int index, int count, int drawn) { return (2 * index + 1) * drawn / (2 * count); };
  const int samples = is_silhouette_ ? 4 : 1;  // a side; a leg or a tail must not fall between them
  const auto is_drawn = [&](int row, int col) {
    int open = 0;
    for (int sample = 0; sample < samples * samples; ++sample) {
      open += static_cast<int>(
          drawing_.is_open(scaled(row * samples + sample / samples, size.rows * samples, drawing_.size.rows),
                           scaled(col * samples + sample % samples, size.cols * samples, drawing_.size.cols)));
    }
    return 3 * open > samples * samples;
  };
  Mask mask{size, {}};
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col)
      mask.open.push_back(covers_ != nullptr ? covers_(centre(col, size.cols), centre(row, size.rows))
                                             : is_drawn(row, col));
  }
  return mask;
}

}  // namespace lexigrid::detail

std::vector<std::string> lexigrid::shape_names() {
  std::vector<std::string> names = detail::names_in(detail::kShapes);
  std::erase(names, "");
  return names;
}
