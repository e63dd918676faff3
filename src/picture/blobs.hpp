// Patches of ink that might be letters.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "picture/pyramid.hpp"

namespace lexigrid::detail {

enum class Ink : std::uint8_t { dark, light };

inline Ink other(Ink ink) { return ink == Ink::dark ? Ink::light : Ink::dark; }

struct Blob {
  Point centre;  ///< Of its box.
  Point sides;
  float size = 0;  ///< The longer of those.
};

/// No two letters of a grid differ more in size than this: an x and a j do.
constexpr float kLikeSize = 1.7F;

/// The boxes of the connected patches of ink on one level, in its pixels, cut at a faint threshold and at a strong one.
std::array<std::vector<Box>, 2> patches_of_ink(const PyramidLevel& level, Ink ink);

class Blobs {
 public:
  /// The finest of the `levels` sets the smallest letter that is found.
  Blobs(std::span<const PyramidLevel> levels, Ink ink);

  [[nodiscard]] const std::vector<Blob>& all() const { return blobs_; }

  /// Those of like size with their centres within `reach`, as indexes into `all`.
  [[nodiscard]] std::vector<std::size_t> near(Point centre, float reach, float size) const;

 private:
  /// The blobs of one octave of sizes, by the square of the picture that they are in.
  struct Shelf {
    float side = 0;
    CellMap<std::vector<std::size_t>> squares;

    [[nodiscard]] Cell square_of(Point point) const;
  };

  void add_if_new(Blob blob);
  [[nodiscard]] std::size_t shelf_for(float size) const;

  std::vector<Blob> blobs_;
  std::vector<Shelf> shelves_;
};

}  // namespace lexigrid::detail
