#include "grid/adjacency.hpp"
#include "lexigrid/wordsearch.hpp"

namespace lexigrid {
namespace {

Cell step_toward(Cell from, Cell to) {
  const auto sign = [](int x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); };
  return {sign(to.row - from.row), sign(to.col - from.col)};
}

}  // namespace

Match Match::along(std::string word, std::vector<Cell> path, int length) {
  Match match{.word = std::move(word), .start = path.at(0), .end = path.back(), .length = length};
  for (std::size_t way = 0; way < detail::kCompass.size() && path.size() > 1; ++way) {
    if (detail::kCompass[way] == step_toward(path[0], path[1])) match.direction = static_cast<Direction>(way);
  }
  match.path = std::move(path);
  return match;
}

std::vector<Cell> Match::cells() const {
  if (!path.empty()) return path;
  std::vector<Cell> line{start};
  for (Cell at = start; at != end; line.push_back(at)) {
    const Cell step = step_toward(at, end);
    at = {at.row + step.row, at.col + step.col};
  }
  return line;
}

}  // namespace lexigrid
