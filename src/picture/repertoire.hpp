// Which tiles a grid can be expected to hold, and so what the network's labels mean in it.
#pragma once

#include <string>
#include <vector>

#include "picture/network.hpp"

namespace lexigrid::detail {

enum class Writing : std::uint8_t { latin, cyrillic, greek, digits };

/// Of a label's first letter.
Writing writing_of(std::string_view letter);

/// What a cell may hold. The chances add up to 1.
struct Guess {
  std::vector<float> tiles;  ///< As the repertoire numbers them.
  float empty = 0;
  float junk = 0;
  float accent = 0;  ///< The part of `tiles` that is for letters with an accent that the given language lacks.

  [[nodiscard]] std::size_t best() const;
  [[nodiscard]] float letter() const { return 1 - empty - junk; }

  /// That the best tile is right. Junk counts for less in a grid: an M is also a W upside down, which is junk.
  [[nodiscard]] float confidence() const { return tiles[best()] / (1 - 0.8F * junk); }

  void add(const Guess& other, float weight);
  void normalize();
};

class Repertoire {
 public:
  struct Style {
    Writing writing = Writing::latin;
    bool small_letters = false;
    bool board = false;  ///< It is small enough for a game with tiles such as Qu.
  };

  Repertoire(const Network& network, const Folding& folding, Style style);

  /// In capitals: "A", "Ä", "Qu".
  [[nodiscard]] const std::vector<std::string>& tiles() const { return tiles_; }

  [[nodiscard]] Guess guess_from(const std::vector<float>& chances) const;

 private:
  struct Meaning {
    std::size_t tile;
    float weight;
    bool loses_accent;
  };

  std::vector<std::string> tiles_;
  std::vector<Meaning> meanings_;  // by label, after junk
};

}  // namespace lexigrid::detail
