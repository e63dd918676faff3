// Trees of terms. A term's slots are a path down the tree, in the order of the turns. A node's bound is its points
// plus, for each cell that comes next, the greatest bound among that cell's letters; no board earns more from its
// terms.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "boggle/proof/terms.hpp"

namespace lexigrid::detail::proof {

/// A node, as its parent holds it. Its children lie side by side in the forest, in the order of their slots.
///
///   [slot: 9][count of children: 9][first child: 30][bound: 16]
///
/// Edge `n` of a forest, up to kTopBound, is `n` points in kPointsSlot. A leaf has that as its child, and takes no
/// room.
class Edge {
 public:
  static constexpr std::size_t kMostInForest = std::size_t{1} << 30;

  Edge() = default;
  Edge(Slot slot, std::uint64_t count, std::uint64_t first, std::uint32_t bound)
      : bits_(std::uint64_t{slot} << 55 | count << 46 | first << 16 | std::min(bound, kTopBound)) {}

  static Edge leaf(Slot slot, std::uint32_t points) { return {slot, 1, std::min(points, kTopBound), points}; }

  [[nodiscard]] Slot slot() const { return static_cast<Slot>(bits_ >> 55); }
  [[nodiscard]] std::uint32_t count() const { return bits_ >> 46 & 511; }
  [[nodiscard]] std::uint32_t first() const { return bits_ >> 16 & (kMostInForest - 1); }
  [[nodiscard]] std::uint32_t bound() const { return bits_ & kTopBound; }

  /// Without a branch.
  static Edge choose(bool condition, Edge if_so, Edge if_not) {
    if_not.bits_ ^= (if_not.bits_ ^ if_so.bits_) & -static_cast<std::uint64_t>(condition);
    return if_not;
  }

 private:
  std::uint64_t bits_;
};

/// Holds a class's tree and the trees merged from it, which share what they have in common.
class Forest {
 public:
  /// Forgets all trees, and builds the one of these terms. From here on, taking more than `bytes` throws TooLarge.
  Edge plant(Terms& terms, const Lineup& lineup, const TermFormat& format, std::span<const std::uint32_t> prices,
             std::size_t bytes, Pulse& pulse);

  [[nodiscard]] std::span<const Edge> children(Edge node) const { return {edges_.data() + node.first(), node.count()}; }

  /// The node with only its first few children.
  [[nodiscard]] Edge trimmed(Edge node, std::size_t count) const;

  /// The tree of both trees' terms. Its bound is at most the sum of theirs, and usually much less.
  Edge merge(Edge left, Edge right, Pulse& pulse);

  /// `rewind` forgets the trees that were merged since `mark`.
  [[nodiscard]] std::size_t mark() const { return size_; }
  void rewind(std::size_t mark) { size_ = mark; }

  [[nodiscard]] std::size_t bytes_used() const { return most_edges_ * sizeof(Edge) + most_pairs_ * sizeof(Pair); }

 private:
  /// A node that two trees both have: one's is in the forest already, and `other` is to be merged into it.
  struct Pair {
    Edge other;
    std::uint32_t place;
  };

  Edge grow(std::span<const Key> keys, const TermFormat& format, std::span<const std::uint32_t> prices);
  Edge parent_of(Edge only_child);
  [[nodiscard]] std::uint32_t bound_of(std::span<const Edge> children) const;
  void need_room(std::size_t size) const;

  const Lineup* lineup_ = nullptr;
  Buffer<Edge> edges_;
  Buffer<Pair> pairs_;
  std::size_t size_ = 0;
  std::size_t edge_room_ = 0;
  std::size_t pair_room_ = 0;
  std::size_t most_edges_ = 0;
  std::size_t most_pairs_ = 0;
};

}  // namespace lexigrid::detail::proof
