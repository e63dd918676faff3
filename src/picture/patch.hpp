// One cell, cut from the picture and set straight for the network.
#pragma once

#include <array>

#include "picture/blobs.hpp"

namespace lexigrid::detail {

struct Patch {
  static constexpr int kSide = 32;
  static constexpr int kLetter = 16;  ///< The usual letter's height.

  std::array<float, kSide * kSide> tones{};  ///< Ink is high. Their mean is 0, and their deviation nearly 1.
  float contrast = 0;                        ///< The deviation where the letter is, in grey levels.
};

/// The steps of `letter` are as long as the usual letter is high.
Patch cut_patch(const Pyramid& pyramid, const Frame& letter, Ink ink);

}  // namespace lexigrid::detail
