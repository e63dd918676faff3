#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "wordsearch/prefixes.hpp"
#include "wordsearch/scan.hpp"
#include "wordsearch/sieve.hpp"

namespace lexigrid::detail {

/// What a dictionary says of each run of three codes.
struct PrefixTable {
  PrefixTable(const Lexicon& lexicon, int min_length, Isa isa);

  std::vector<std::uint32_t> fourth_codes;  ///< Those that lead on. All of them, if the three are a word already.
  std::vector<NodeId> nodes;
  bool has_shorter_words = false;  ///< If so, the table would miss them.
  std::optional<Sieve> sieve;      ///< For a short list.
  SieveKernel sift;
  PrefixKernel look_up;
};

/// The fast line kernel, for grids of one code a tile. Each thread needs its own.
class TableKernel {
 public:
  static constexpr int kMargin = 3;
  static constexpr Offset kMostCells = 256;

  /// Adds the matches that start at the `count` offsets from `first` on.
  void scan(const Scan& scan, const PrefixTable& table, Offset first, Offset count, Meter& meter, Hits& hits);

 private:
  static constexpr std::size_t kMostLines = kMostCells * kCompass.size();

  struct Line {
    NodeId node;
    Offset next;
    Offset step;
    std::uint32_t seed;  // its index in `seeds_`
  };

  struct Found {
    NodeId node;
    std::uint16_t seed;
    std::uint16_t letters;
  };

  std::size_t plant_seeds(const Scan& scan, const PrefixTable& table, Offset first, Offset count);
  void put_in_order(const Scan& scan, Offset first, std::size_t seeds, std::size_t found, Hits& hits);

  std::array<std::uint16_t, kMostLines + 8> seeds_{};
  std::array<Line, kMostLines + 1> lines_{};
  std::array<std::uint32_t, kMostLines + 1> places_{};
  std::vector<Found> found_;
};

}  // namespace lexigrid::detail
