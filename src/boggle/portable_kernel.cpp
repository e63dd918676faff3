// The small-board kernel in plain C++. Like its vector twin it goes breadth first, with no branch that depends on the
// letters: each turn writes its results every time, and moves the queue's end on only for those worth keeping.
//
// Sets of cells are bit masks. A few table look-ups turn a node's child codes into the set of cells that have one, and
// so into the ways on. Looping over those would mispredict, so a turn takes only the lowest and queues the rest again.
//
//   fork:  unused (cells off the path) | open (ways on) | first_child | parent (state)
#include <algorithm>
#include <utility>

#include "boggle/small_board.hpp"
#include "support/bounds.hpp"

namespace lexigrid::detail {
namespace {

/// Finds the cells whose code is in a set of codes, a few bits of the set at a time.
template <class Set>
class CellFinder {
 public:
  explicit CellFinder(const SmallBoard& board) {  // the loops fill every table
    std::array<Set, 32> with_code{};
    for (std::size_t cell = 0; cell < board.cells; ++cell) with_code[board.code[cell]] |= Set{1} << cell;
    with_code[kWall] = 0;
    for (std::size_t piece = 0; piece < kPieces; ++piece) {
      auto& table = tables_[piece];
      table[0] = 0;
#pragma GCC unroll 8
      for (std::size_t bit = 0; bit < kPieceBits; ++bit) {
        const Set cells = with_code[piece * kPieceBits + bit];
        for (std::size_t low = 0; low < std::size_t{1} << bit; ++low)
          table[(std::size_t{1} << bit) + low] = table[low] | cells;
      }
    }
  }

  [[nodiscard]] Set cells_with(std::uint32_t codes) const {
    Set cells = 0;
    for (std::size_t piece = 0; piece < kPieces; ++piece) cells |= tables_[piece][codes >> piece * kPieceBits & 0xFF];
    return cells;
  }

 private:
  static constexpr std::size_t kPieceBits = 8;
  static constexpr std::size_t kPieces = 4;
  std::array<std::array<Set, 1 << kPieceBits>, kPieces> tables_;
};

template <class Set, bool kTrace, bool kWild>
bool search(const SmallBoard& board, States& states) {
  using Fork = States::Fork<Set>;
  const Node* const nodes = board.nodes;
  const CellFinder<Set> finder(board);
  Fork* const forks = std::get<Fork*>(std::pair(states.narrow_forks.get(), states.wide_forks.get()));
  Fork* const full = forks + States::kCapacity;
  Fork* tail = forks;
  // A wildcard's code is kWall, which the turn that takes this fork will add again.
  const auto push_wild = [&](NodeId end, std::uint32_t to, Set unused, auto parent) {
    *tail = {unused, Set{1} << to, end - kWall, static_cast<std::uint32_t>(parent)};
    tail += tail < full;
  };
  for (std::size_t cell = 0; cell < board.cells; ++cell) {
    *tail = {~Set{0}, Set{1} << cell, nodes[kRoot].first_child, static_cast<std::uint32_t>(tail - forks)};
    tail += nodes[kRoot].has(board.code[cell]);
  }
  if (kWild)
    board.step_onto(board.wild, kRoot, [&](NodeId end, auto to) { push_wild(end, to, ~Set{0}, tail - forks); });

  std::uint32_t* hit = states.hits.get();
  for (const Fork* head = forks; head != tail;) {
    const Fork* stop = head + std::min(tail - head, (full - tail) / 8);
    if (stop == head) return false;
    for (; head != stop; ++head) {
      assert_room(static_cast<std::size_t>(tail - forks) + 9, States::kCapacity + States::kOverrun);
      assert_room(static_cast<std::size_t>(hit - states.hits.get()) + 1, States::kCapacity);
      const Fork fork = *head;
      const auto state = static_cast<std::uint32_t>(head - forks);
      const auto cell = static_cast<std::uint32_t>(__builtin_ctzll(fork.open));
      const Set others = fork.open & (fork.open - 1);
      *tail = {fork.unused, others, fork.first_child, fork.parent};
      tail += others != 0;

      NodeId id = fork.first_child + board.code[cell];
      if ((board.long_tiles >> cell & 1U) != 0) [[unlikely]]
        id = board.finish_tile(id, cell);
      const Node node = nodes[id];
      *hit = kTrace ? state : id;
      hit += node.is_word();

      const Set unused = fork.unused ^ fork.open ^ others;
      const Set open = finder.cells_with(node.children) & static_cast<Set>(board.next[cell].set) & unused;
      if constexpr (kTrace) {
        states.place[state] = path_end_at(id, cell);
        states.parent[state] = fork.parent;
        // A fork for each way on keeps the vector kernel's order, so that every processor reports the same paths.
        for (Set ways = open; ways != 0; ways &= ways - 1) *tail++ = {unused, ways & -ways, node.first_child, state};
      } else {
        *tail = {unused, open, node.first_child, state};
        tail += open != 0;
      }

      if (kWild && board.leads_to_wild(node, cell, unused)) [[unlikely]] {
        board.step_onto(board.next[cell].set & board.wild & unused, id,
                        [&](NodeId end, auto to) { push_wild(end, to, unused, state); });
        stop = head + std::min(stop - head, 1 + (full - tail) / 8);
      }
    }
  }
  states.count = static_cast<std::size_t>(tail - forks);
  states.hit_count = static_cast<std::size_t>(hit - states.hits.get());
  return true;
}

}  // namespace

bool search_portably(const SmallBoard& board, States& states, bool trace) {
  return with_constants(board, trace, [&](auto width, auto traces, auto wild) {
    return search<decltype(width), traces, wild>(board, states);
  });
}

}  // namespace lexigrid::detail
