#include "picture/strip.hpp"

namespace lexigrid::detail {

Strip cut_strip(const PyramidLevel& page, const PrintLine& line, Ink ink) {
  const Point step{line.height / Strip::kInk / Strip::kStretch, line.height / Strip::kInk};
  const float inked_cols = (line.right() - line.left()) / step.x;
  const auto cols =
      static_cast<std::size_t>(inked_cols + 3 * Strip::kMargin);  // a letter may be told of a little after its end
  const int samples = static_cast<int>(step.y / 1.5F) + 1;        // a side, or thin strokes would fall between them
  Strip strip;
  float sum = 0;
  float squares = 0;
  float count = 1e-6F;
  for (std::size_t row = 0; row < Strip::kRows; ++row) {
    for (std::size_t col = 0; col < cols; ++col) {
      const Point at{real(col) - Strip::kMargin, real(row) - Strip::kRows / 2.F};
      float grey = 0;
      for (int down = 0; down < samples; ++down) {
        for (int across = 0; across < samples; ++across) {
          const float x = line.left() + step.x * (at.x + (real(across) + 0.5F) / real(samples));
          const float y = line.centre.y + step.y * (at.y + (real(down) + 0.5F) / real(samples));
          grey += page.grey_at({x, y + line.slope * (x - line.centre.x)}) - 128;
        }
      }
      const float tone = strip.tones.emplace_back(grey / real(samples * samples) * (ink == Ink::dark ? -1.F : 1.F));
      if (at.x >= 0 && at.x < inked_cols && std::abs(at.y + 0.5F) < Strip::kInk / 2)
        sum += tone, squares += tone * tone, ++count;
    }
  }
  constexpr float kFloor = 4;
  const float mean = sum / count;
  strip.contrast = std::sqrt(std::max(0.F, squares / count - mean * mean));
  for (float& tone : strip.tones) tone = std::clamp((tone - mean) / (strip.contrast + kFloor), -4.F, 4.F);
  return strip;
}

}  // namespace lexigrid::detail
