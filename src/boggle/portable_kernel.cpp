// The small-board kernel in plain C++. Like its vector twin it goes breadth first, with no branch that depends on the
// letters: each turn writes its results every time, and moves the queue's end on only for those worth keeping.
//
// Sets of spots are bit masks. A few table look-ups turn a node's child codes into the set of spots that have one, and
// so into the ways on. Looping over those would mispredict, so a turn takes only the lowest and queues the rest again.
//
//   fork:  used (spots on the path) | open (ways on) | first_child | parent (state)
#include <algorithm>
#include <bit>

#include "boggle/small_board.hpp"
#include "support/bounds.hpp"

namespace lexigrid::detail {
namespace {

/// Finds the spots whose code is in a set of codes, a few bits of the set at a time.
template <class Set>
class SpotFinder {
 public:
  explicit SpotFinder(const SmallBoard& board) {  // the loops fill every table
    std::array<Set, 32> with_code{};
    for (std::size_t spot = 0; spot < board.spots; ++spot) with_code[board.code[spot]] |= Set{1} << spot;
    with_code[kWall] = 0;
    for (std::size_t piece = 0; piece < kPieces; ++piece) {
      auto& table = tables_[piece];
      table[0] = 0;
#pragma GCC unroll 8
      for (std::size_t bit = 0; bit < kPieceBits; ++bit) {
        const Set spots = with_code[piece * kPieceBits + bit];
        for (std::size_t low = 0; low < std::size_t{1} << bit; ++low)
          table[(std::size_t{1} << bit) + low] = table[low] | spots;
      }
    }
  }

  [[nodiscard]] Set spots_with(std::uint32_t codes) const {
    Set spots = 0;
    for (std::size_t piece = 0; piece < kPieces; ++piece) spots |= tables_[piece][codes >> piece * kPieceBits & 0xFF];
    return spots;
  }

 private:
  static constexpr std::size_t kPieceBits = 8;
  static constexpr std::size_t kPieces = 4;
  std::array<std::array<Set, 1 << kPieceBits>, kPieces> tables_;
};

template <bool kTrace, class Set>
bool search(const Node* nodes, const SmallBoard& board, States& states, States::Fork<Set>* const forks) {
  const SpotFinder<Set> finder(board);
  auto* tail = forks;
  for (std::size_t cell = 0; cell < board.cells; ++cell) {
    *tail = {0, Set{1} << cell, nodes[kRoot].first_child, static_cast<std::uint32_t>(tail - forks)};
    tail += nodes[kRoot].has(static_cast<Code>(board.code[cell]));
  }

  std::uint32_t* hit = states.hits.get();
  for (const auto* head = forks; head != tail;) {
    const auto* const stop = head + std::min(tail - head, (forks + States::kCapacity - tail) / 8);
    if (stop == head) return false;
    for (; head != stop; ++head) {
      assert_room(static_cast<std::size_t>(tail - forks) + 9, States::kCapacity + States::kOverrun);
      assert_room(static_cast<std::size_t>(hit - states.hits.get()) + 1, States::kCapacity);
      const States::Fork<Set> fork = *head;
      const auto state = static_cast<std::uint32_t>(head - forks);
      const auto spot = static_cast<std::uint32_t>(__builtin_ctzll(fork.open));
      const Set others = fork.open & (fork.open - 1);
      *tail = {fork.used, others, fork.first_child, fork.parent};
      tail += others != 0;

      const NodeId id = fork.first_child + board.code[spot];
      const Node node = nodes[id];
      *hit = kTrace ? state : id;
      hit += node.children >> 31 & board.ends_tile[spot];
      if constexpr (kTrace) {
        states.node[state] = id;
        states.spot[state] = spot;
        states.parent[state] = fork.parent;
      }

      const Set used = fork.used | (fork.open ^ others);
      const Set open = finder.spots_with(node.children) & static_cast<Set>(board.next[spot].set) & ~used;
      if constexpr (kTrace) {
        // A fork for each way on keeps the vector kernel's order, so that every processor reports the same paths.
        for (Set ways = open; ways != 0; ways &= ways - 1) *tail++ = {used, ways & -ways, node.first_child, state};
      } else {
        *tail = {used, open, node.first_child, state};
        tail += open != 0;
      }
    }
  }
  states.count = static_cast<std::size_t>(tail - forks);
  states.hit_count = static_cast<std::size_t>(hit - states.hits.get());
  return true;
}

}  // namespace

bool search_portably(const Node* nodes, const SmallBoard& board, States& states, bool trace) {
  const auto run = [&](auto* forks) {
    return trace ? search<true>(nodes, board, states, forks) : search<false>(nodes, board, states, forks);
  };
  return board.spots <= 32 ? run(states.narrow_forks.get()) : run(states.wide_forks.get());
}

}  // namespace lexigrid::detail
