#include "boggle/scorer.hpp"

namespace lexigrid::detail {

Scorer::Scorer(const Rules& rules, int min_length) : min_length_(min_length), letter_values_(rules.letter_values) {
  if (min_length < 1) fail("the shortest word must have at least 1 letter, not {}", min_length);
  const auto check = [](std::int64_t points) {
    if (points < 0 || points > kMostPoints) fail("points run from 0 to {}, not {}", kMostPoints, points);
  };
  if (letter_values_) std::for_each(letter_values_->begin(), letter_values_->end(), check);

  std::vector<PointStep> steps = rules.points;
  std::stable_sort(steps.begin(), steps.end(),
                   [](const PointStep& left, const PointStep& right) { return left.length < right.length; });
  for (const PointStep& step : steps) {
    check(step.points);
    check(step.per_letter);
    if (step.length < 1) fail("a points table starts from 1 letter, not {}", step.length);
    for (int letters = std::max(step.length, min_length); letters <= Dictionary::kMaxWordLetters; ++letters) {
      by_length_[static_cast<std::size_t>(letters)] =
          std::min(step.points + step.per_letter * (letters - step.length), kMostPoints);
    }
  }
}

std::int64_t Scorer::for_letters(std::string_view folded, const CodedGrid& grid, std::span<const Cell> path) const {
  if (!letter_values_) return 0;
  const auto take_value = [&, values = letter_values_->data()]() -> std::int64_t {
    const std::string_view letter = take_cluster(folded);
    return letter.size() == 1 && is_lower(letter[0]) ? values[letter[0] - 'a'] : 1;
  };
  // By Bonus: none, dl, tl, dw, tw.
  constexpr std::array<std::int64_t, 5> kLetterFactor{1, 2, 3, 1, 1};
  constexpr std::array<std::int64_t, 5> kWordFactor{1, 1, 1, 2, 3};

  std::int64_t sum = 0;
  std::int64_t factor = 1;
  for (const Cell cell : path) {
    const CodedTile& tile = grid.tile(index_of(cell, grid.size));
    const auto bonus = static_cast<std::size_t>(tile.bonus);
    for (int taken = 0; taken < tile.letters && !folded.empty(); ++taken) sum += take_value() * kLetterFactor[bonus];
    factor = std::min(factor * kWordFactor[bonus], kMostPoints);
  }
  while (!folded.empty()) sum += take_value();
  return sum > kMostPoints / factor ? kMostPoints : sum * factor;
}

}  // namespace lexigrid::detail
