#include "picture/twins.hpp"

#include <numeric>

namespace lexigrid::detail {
namespace {

/// The middle of a patch, without its neighbours, scaled so that the product of two is their correlation.
std::vector<float> likeness_of(const Patch& patch) {
  constexpr std::ptrdiff_t kMargin = 5;
  std::vector<float> tones;
  for (std::ptrdiff_t row = kMargin; row < Patch::kSide - kMargin; ++row) {
    const auto start = patch.tones.begin() + row * Patch::kSide;
    tones.insert(tones.end(), start + kMargin, start + Patch::kSide - kMargin);
  }
  const float mean = std::accumulate(tones.begin(), tones.end(), 0.F) / real(tones.size());
  for (float& tone : tones) tone -= mean;
  const float norm = std::sqrt(std::inner_product(tones.begin(), tones.end(), tones.begin(), 1e-6F));
  for (float& tone : tones) tone /= norm;
  return tones;
}

}  // namespace

void consult_twins(const std::vector<Reading*>& readings) {
  constexpr float kLeastCorrelation = 0.85F;
  constexpr std::size_t kMostTwins = 5;
  constexpr std::size_t kMostCompared = 600;
  std::vector<std::vector<float>> likenesses;
  std::vector<Guess> guesses;
  for (const Reading* const reading : readings) {
    likenesses.push_back(likeness_of(reading->patch));
    guesses.push_back(reading->guess);
  }
  for (std::size_t own = 0; own < readings.size(); ++own) {
    if (guesses[own].confidence() > 0.97F) continue;
    std::vector<std::pair<float, std::size_t>> twins;
    for (std::size_t step = 1; step < std::min(readings.size(), kMostCompared); ++step) {
      const std::size_t other = (own + step) % readings.size();
      const float alike =
          std::inner_product(likenesses[own].begin(), likenesses[own].end(), likenesses[other].begin(), 0.F);
      if (alike > kLeastCorrelation) twins.emplace_back(alike, other);
    }
    std::sort(twins.begin(), twins.end(), std::greater());
    twins.resize(std::min(twins.size(), kMostTwins));

    Guess& guess = readings[own]->guess;
    for (const auto& [alike, other] : twins) {
      // An O is much like a Q, so those that are clearly less alike than the nearest have no say.
      if (1 - alike < 1.5F * (1 - twins.front().first) + 0.01F) guess.add(guesses[other], 1);
    }
    guess.normalize();
    readings[own]->is_overruled = guess.best() != guesses[own].best();
  }
}

}  // namespace lexigrid::detail
