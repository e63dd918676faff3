#include "picture/text_lines.hpp"

#include <span>

namespace lexigrid::detail {
namespace {

Point middle_of(const Box& box) {
  return Point{real(box.first.col + box.last.col + 1), real(box.first.row + box.last.row + 1)} * 0.5F;
}

/// The middle one of the slopes between patches that are well apart, by their feet: most letters stand on the line.
float slope_of(const std::vector<Box>& patches, const Box& whole) {
  std::vector<float> slopes;
  for (std::size_t first = 0, step = (patches.size() + 1) / 2; first + step < patches.size(); ++first) {
    const Box& one = patches[first];
    const Box& other = patches[first + step];
    const float run = middle_of(other).x - middle_of(one).x;
    if (run > real(whole.rows())) slopes.push_back(real(other.last.row - one.last.row) / run);
  }
  return slopes.size() < 3 ? 0 : std::clamp(median(slopes), -0.15F, 0.15F);
}

}  // namespace

PrintLine line_through(const std::vector<Box>& patches) {
  PrintLine line{patches[0], static_cast<int>(patches.size())};
  for (const Box& patch : patches) line.box.include(patch.first), line.box.include(patch.last);
  for (int reached = patches[0].last.col; const Box& patch : std::span(patches).subspan(1)) {
    line.gaps.emplace_back(real(reached + 1 + patch.first.col) / 2, real(patch.first.col - reached - 1));
    reached = std::max(reached, patch.last.col);
  }
  line.centre = middle_of(line.box);
  line.height = real(line.box.rows());
  const float slope = slope_of(patches, line.box);
  float top = 1e9F;
  float foot = -1e9F;
  for (const Box& patch : patches) {
    const float fall = slope * (middle_of(patch).x - line.centre.x);
    top = std::min(top, real(patch.first.row) - fall);
    foot = std::max(foot, real(patch.last.row + 1) - fall);
  }
  if (foot - top >= line.height) return line;
  line.slope = slope;
  line.height = foot - top;
  line.centre.y = (top + foot) / 2;
  return line;
}

std::vector<PrintLine> lines_among(std::vector<Box> patches, float widest_gap) {
  struct Chain {
    std::vector<Box> patches;
    Box end;  // its last few patches
    int tallest = 0;
  };
  std::stable_sort(patches.begin(), patches.end(),
                   [](const Box& a, const Box& b) { return a.first.col < b.first.col; });
  std::vector<Chain> open;
  std::vector<PrintLine> lines;
  const auto close_before = [&](int col) {
    std::erase_if(open, [&](const Chain& chain) {
      const bool is_over = real(col - chain.end.last.col) > 2 * widest_gap * real(chain.tallest);
      if (is_over) lines.push_back(line_through(chain.patches));
      return is_over;
    });
  };
  for (const Box& patch : patches) {
    close_before(patch.first.col);
    const auto fit_with = [&](const Chain& chain) {
      const auto [shorter, taller] = std::minmax({patch.rows(), chain.tallest});
      const int shared = std::min(patch.last.row, chain.end.last.row) - std::max(patch.first.row, chain.end.first.row);
      const bool is_near = real(patch.first.col - chain.end.last.col) <= widest_gap * real(taller);
      return is_near && 2 * shorter >= taller && 10 * shared >= 6 * shorter ? real(shared) / real(taller) : 0.F;
    };
    const auto best = open.begin() + (greatest(open, fit_with) - open.begin());
    if (best == open.end() || fit_with(*best) == 0) {
      open.push_back({{patch}, patch, patch.rows()});
      continue;
    }
    const Box before = best->patches.back();
    best->patches.push_back(patch);
    best->end = patch;
    best->end.include(before.first), best->end.include(before.last);
    best->tallest = std::max(best->tallest, patch.rows());
  }
  close_before(1 << 30);
  return lines;
}

}  // namespace lexigrid::detail
