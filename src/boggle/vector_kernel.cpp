// The small-board kernel for 256-bit vectors. Recursive search loses most of its time to mispredicted branches, so this
// goes breadth first with no branch that depends on the letters, and takes a state's eight neighbours in one step.
//
// A state is two words, in two flat queues:
//
//   node    the trie node that the path spells
//   place   | 31 ... cells on the path ... 6 | 5 .. spot .. 0 |
//
// Each spot has four vectors, with a lane for each neighbour:
//
//   code_bit   its code, as a bit      a lane is open if the node has this child
//   cell_bit   its cell, as a bit      ... and the place does not have this cell
//   code       its code                the new node is first_child + code
//   move       cell_bit | old ^ new    the new place is place ^ move
//
// One comparison finds the open lanes, one permutation packs them, and one unaligned store appends them to the queue.
#include <algorithm>

#include "boggle/small_board.hpp"
#include "support/bounds.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "boggle/vector_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again.
#include "support/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lexigrid::detail::HWY_NAMESPACE {

#if LEXIGRID_HAS_EIGHT_LANES

constexpr std::uint32_t kSpotBits = 6;
constexpr std::size_t kMostCells = 32 - kSpotBits;

struct alignas(256) Neighbours {  // a power of two, so that one shift finds a spot's
  std::array<std::uint32_t, 8> code_bit, cell_bit, code, move;
  std::uint32_t ends_tile;
};
using NeighbourTable = std::array<Neighbours, SmallBoard::kMostSpots>;

HWY_INLINE void describe_neighbours(const SmallBoard& board, NeighbourTable& table) {
  const Eight d;
  const hn::Rebind<std::uint8_t, Eight> bytes;
  const Lanes one = hn::Set(d, 1);
  const Lanes cells = hn::Set(d, static_cast<std::uint32_t>(board.cells));
  for (std::uint32_t spot = 0; spot < board.spots; ++spot) {
    const Lanes next = hn::PromoteTo(d, hn::LoadU(bytes, board.next[spot].list.data()));
    const Lanes code = hn::GatherIndex(d, board.code.data(), hn::BitCast(hn::RebindToSigned<Eight>(), next));
    const Lanes cell_bit =
        hn::IfThenElseZero(hn::Lt(next, cells), hn::Shl(hn::Set(d, 1U << kSpotBits), hn::Min(next, cells)));
    hn::Store(hn::Shl(one, code), d, table[spot].code_bit.data());
    hn::Store(cell_bit, d, table[spot].cell_bit.data());
    hn::Store(code, d, table[spot].code.data());
    hn::Store(cell_bit ^ next ^ hn::Set(d, spot), d, table[spot].move.data());
    table[spot].ends_tile = board.ends_tile[spot];
  }
}

template <bool kTrace>
bool search_with_vectors(const Node* nodes, const SmallBoard& board, States& states) {
  constexpr std::size_t kPrefetchDistance = 12;
  const Eight d;
  NeighbourTable table;  // only the board's spots are filled in, or read
  describe_neighbours(board, table);

  NodeId* const queued_node = states.node.get();
  std::uint32_t* const queued_place = states.spot.get();
  std::uint32_t* const queued_parent = states.parent.get();
  std::uint32_t* hit = states.hits.get();
  std::size_t tail = 0;
  for (std::uint32_t cell = 0; cell < board.cells; ++cell) {
    const auto code = static_cast<Code>(board.code[cell]);
    queued_node[tail] = nodes[kRoot].child(code);
    queued_place[tail] = 1U << (kSpotBits + cell) | cell;
    queued_parent[tail] = static_cast<std::uint32_t>(tail);
    tail += nodes[kRoot].has(code);
  }

  for (std::size_t head = 0; head != tail;) {
    const std::size_t stop = std::min(tail, head + (States::kCapacity - tail) / 8);
    if (stop == head) return false;
#pragma GCC unroll 2
    for (; head != stop; ++head) {
      assert_room(std::max(tail + 8, head + kPrefetchDistance + 1), States::kCapacity + States::kOverrun);
      assert_room(static_cast<std::size_t>(hit - states.hits.get()) + 1, States::kCapacity);
      // Near the queue's end this reads a stale entry, which is harmless: a prefetch is only a hint.
      __builtin_prefetch(reinterpret_cast<const void*>(  // NOLINT(performance-no-int-to-ptr)
          reinterpret_cast<std::uintptr_t>(nodes) + sizeof(Node) * queued_node[head + kPrefetchDistance]));

      const NodeId id = queued_node[head];
      const Node& node = nodes[id];
      const Neighbours& next = table[byte_of(queued_place[head], 0) & States::kSpotMask];
      const Lanes place = hn::Set(d, queued_place[head]);
      const Lanes no_child = hn::AndNot(hn::Set(d, node.children), hn::Load(d, next.code_bit.data()));
      const Lanes child = hn::Set(d, node.first_child) + hn::Load(d, next.code.data());
      const Packing open(hn::Eq(no_child | (place & hn::Load(d, next.cell_bit.data())), hn::Zero(d)));
      const std::uint32_t is_hit = byte_of(node.children, 3) >> 7 & next.ends_tile;

      open.store(child, queued_node + tail);
      open.store(place ^ hn::Load(d, next.move.data()), queued_place + tail);
      if constexpr (kTrace) hn::StoreU(hn::Set(d, static_cast<std::uint32_t>(head)), d, queued_parent + tail);
      tail += open.count();
      *hit = kTrace ? static_cast<std::uint32_t>(head) : id;
      hit += is_hit;
    }
  }
  states.count = tail;
  states.hit_count = static_cast<std::size_t>(hit - states.hits.get());
  return true;
}

#endif

bool search_small(const Node* nodes, const SmallBoard& board, States& states, bool trace) {
#if LEXIGRID_HAS_EIGHT_LANES
  if (board.cells <= kMostCells) {
    return trace ? search_with_vectors<true>(nodes, board, states) : search_with_vectors<false>(nodes, board, states);
  }
#endif
  return search_portably(nodes, board, states, trace);
}

}  // namespace lexigrid::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lexigrid::detail {
SmallKernel small_kernel(Isa isa) { return LEXIGRID_KERNEL_FOR(isa, search_small); }
}  // namespace lexigrid::detail
#endif
