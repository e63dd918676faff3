// What the small-board kernels are given and what they hand back.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "support/coded_grid.hpp"
#include "support/isa.hpp"

namespace lexigrid::detail {

/// A board as a graph of spots with one code each. The first spots are its cells. A tile of several codes goes on
/// through extra spots, the last of which has the cell's neighbours, so Qu is no special case for a kernel:
///
///   S --> Q --> (u) --> I, T, S...
struct SmallBoard {
  static constexpr std::size_t kMostSpots = 64;
  static constexpr std::uint8_t kNoSpot = kMostSpots;

  /// False if it has wildcards or needs too many spots.
  bool load(const CodedGrid& grid);

  struct Links {
    std::array<std::uint8_t, 8> list;  ///< Filled up with kNoSpot.
    std::uint64_t set;
  };

  std::size_t cells = 0;
  std::size_t spots = 0;
  bool has_bonuses = false;
  std::array<std::uint32_t, kMostSpots + 1> code{};   ///< kWall for kNoSpot.
  std::array<std::uint32_t, kMostSpots> ends_tile{};  ///< 1 where a word may end.
  std::array<Links, kMostSpots> next{};
  std::array<Cell, kMostSpots> cell{};

 private:
  void link_cells(Size size);

  Size linked_size_;
  std::array<Links, kMostSpots> neighbours_{};
};

/// The queue of a breadth-first search. A state is a path so far: the trie node that it spells and the spot that it has
/// reached. The arrays are never cleared, so the pages that a board does not need are never touched.
struct States {
  static constexpr std::size_t kCapacity = 1 << 18;
  static constexpr std::size_t kOverrun = 32;  ///< A kernel may write or read this far past its last state.
  static constexpr std::uint32_t kSpotMask = SmallBoard::kMostSpots - 1;

  template <class Element>
  using Buffer = std::unique_ptr<Element[]>;  // NOLINT(*-c-arrays)

  template <class Element>
  static Buffer<Element> buffer() {
    return Buffer<Element>(new Element[kCapacity + kOverrun]);
  }

  /// The portable kernel's: the ways on from one state that have yet to be taken.
  template <class Set>
  struct Fork {
    Set used;
    Set open;
    NodeId first_child;
    std::uint32_t parent;
  };

  Buffer<NodeId> node = buffer<NodeId>();
  Buffer<std::uint32_t> spot = buffer<std::uint32_t>();    ///< Under kSpotMask; the other bits are the kernel's.
  Buffer<std::uint32_t> parent = buffer<std::uint32_t>();  ///< Only when tracing. A start is its own.
  Buffer<std::uint32_t> hits =
      buffer<std::uint32_t>();  ///< For each path that spells a word: when tracing, its state; otherwise its node.
  Buffer<Fork<std::uint32_t>> narrow_forks = buffer<Fork<std::uint32_t>>();
  Buffer<Fork<std::uint64_t>> wide_forks = buffer<Fork<std::uint64_t>>();
  std::size_t count = 0;
  std::size_t hit_count = 0;
};

/// Follows every path that spells the start of a word. False if the states overflow.
using SmallKernel = bool (*)(const Node* nodes, const SmallBoard& board, States& states, bool trace);

bool search_portably(const Node* nodes, const SmallBoard& board, States& states, bool trace);

/// The vector kernel where `isa` allows; it leaves larger boards to the portable one.
SmallKernel small_kernel(Isa isa);

}  // namespace lexigrid::detail
