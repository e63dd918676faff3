// The kernel for large boards: breadth first and without branches on the letters, as for small ones, from a few dozen
// starts of one letter at a time. The starts lie close together and share a subtree, so both stay in the cache.
//
// A large board has too many cells for a mask of those used. A state therefore refuses only the step straight back,
// and its whole path is checked, through the parents, only when it reaches a word not yet found.
//
//   node | offset | parent (state)       three flat queues; state 0 stands for "before the start"
#include <algorithm>
#include <cstring>

#include "boggle/hunt.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "boggle/queue_kernel.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again.
#include "support/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lexigrid::detail::HWY_NAMESPACE {

struct Queue {
  static constexpr std::size_t kCapacity = 1 << 16;
  static constexpr std::size_t kRoom = kCapacity + 8;

  explicit Queue(std::vector<std::uint32_t>& buffer) {
    buffer.resize(4 * kRoom);
    node = buffer.data();
    offset = node + kRoom;
    parent = offset + kRoom;
    hits = parent + kRoom;
  }

  NodeId* node;
  Offset* offset;
  std::uint32_t* parent;
  std::uint32_t* hits;
  std::size_t tail = 1;
};

#if LEXIGRID_HAS_EIGHT_LANES

/// Appends the states one step on from a state.
class Expander {
 public:
  explicit Expander(const Plane& plane)
      : codes_(plane.codes()), stride_(plane.stride()), steps_(hn::LoadU(Eight(), plane.steps().data())) {}

  HWY_INLINE void expand(const Node& node, Offset here, Offset behind, std::uint32_t state, Queue& queue) const {
    const Eight d;
    const Lanes code = neighbour_codes(here);
    const Lanes next = hn::Set(d, here) + steps_;
    const Lanes no_child = hn::AndNot(hn::Set(d, node.children), hn::Shl(hn::Set(d, 1), code));
    const Packing open(hn::AndNot(hn::Eq(next, hn::Set(d, behind)), hn::Eq(no_child, hn::Zero(d))));
    open.store(hn::Set(d, node.first_child) + code, queue.node + queue.tail);
    open.store(next, queue.offset + queue.tail);
    hn::StoreU(hn::Set(d, state), d, queue.parent + queue.tail);
    queue.tail += open.count();
  }

 private:
  /// Loads four bytes from each of three rows, and shifts each lane's own byte down.
  [[nodiscard]] HWY_INLINE Lanes neighbour_codes(Offset here) const {
    const Eight d;
    const auto row = [&](const Code* middle) HWY_ATTR {
      std::uint32_t bytes = 0;
      std::memcpy(&bytes, middle - 1, sizeof bytes);
      return hn::Set(d, bytes);
    };
    constexpr std::uint32_t kAll = 0xFFFFFFFF;
    //                                                               N     NE   E     SE    S     SW    W     NW
    alignas(32) static constexpr std::array<std::uint32_t, 8> kAbove{kAll, kAll, 0, 0, 0, 0, 0, kAll};
    alignas(32) static constexpr std::array<std::uint32_t, 8> kBelow{0, 0, 0, kAll, kAll, kAll, 0, 0};
    alignas(32) static constexpr std::array<std::uint32_t, 8> kShift{8, 16, 16, 16, 8, 0, 0, 0};
    const Code* const middle = codes_ + here;
    Lanes rows = hn::IfThenElse(hn::MaskFromVec(hn::Load(d, kAbove.data())), row(middle - stride_), row(middle));
    rows = hn::IfThenElse(hn::MaskFromVec(hn::Load(d, kBelow.data())), row(middle + stride_), rows);
    return hn::Shr(rows, hn::Load(d, kShift.data())) & hn::Set(d, 0xFF);
  }

  const Code* codes_;
  std::size_t stride_;
  Lanes steps_;
};

#else

class Expander {
 public:
  explicit Expander(const Plane& plane) : codes_(plane.codes()), steps_(plane.steps()) {}

  HWY_INLINE void expand(Node node, Offset here, Offset behind, std::uint32_t state, Queue& queue) const {
    for (const Offset step : steps_) {
      const Offset next = here + step;
      queue.node[queue.tail] = node.child(codes_[next]);
      queue.offset[queue.tail] = next;
      queue.parent[queue.tail] = state;
      queue.tail += static_cast<std::size_t>(node.has(codes_[next])) & static_cast<std::size_t>(next != behind);
    }
  }

 private:
  const Code* codes_;
  std::array<Offset, 8> steps_;
};

#endif

/// Reports the word that `state` spells, if it is still wanted and its walk uses no cell twice.
void check_hit(Hunt& hunt, const Queue& queue, std::uint32_t state) {
  const NodeId node = queue.node[state];
  if (!hunt.live[node].is_word()) return;
  std::array<Offset, Dictionary::kMaxWordLetters> cells;  // filled from the end
  Offset* const end = cells.data() + cells.size();
  Offset* begin = end;
  for (; state != 0; state = queue.parent[state]) {
    for (const Offset* later = begin; later != end; ++later) {
      if (*later == queue.offset[state]) return;
    }
    *--begin = queue.offset[state];
  }
  hunt.found(node, {begin, end});
}

bool search_queue(Hunt& hunt, std::span<const Offset> starts) {
  const Node* const live = hunt.live;
  const Code* const codes = hunt.plane.codes();
  const std::uint32_t long_codes = hunt.plane.long_codes();
  const Expander expander(hunt.plane);
  Queue queue(hunt.space.queue);
  queue.offset[0] = 0;
  for (const Offset start : starts) {
    queue.node[queue.tail] = live[kRoot].child(hunt.first);
    queue.offset[queue.tail] = start;
    queue.parent[queue.tail++] = 0;
  }

  std::uint32_t* hit = queue.hits;
  std::size_t head = 1;
  while (true) {
    const std::size_t stop = std::min(queue.tail, head + (Queue::kCapacity - queue.tail) / 8);
    if (stop == head) break;
    for (; head != stop; ++head) {
      const Offset here = queue.offset[head];
      NodeId id = queue.node[head];
      if (HWY_UNLIKELY((long_codes >> codes[here] & 1U) != 0)) {
        id = queue.node[head] = follow(live, id, hunt.plane.later_codes(here));
      }
      const Node& node = live[id];
      const auto is_hit = static_cast<std::size_t>(node.is_word());
      expander.expand(node, here, queue.offset[queue.parent[head]], static_cast<std::uint32_t>(head), queue);
      *hit = static_cast<std::uint32_t>(head);
      hit += is_hit;
    }
  }

  const Queue done = queue;
  for (const std::uint32_t* state = done.hits; state != hit; ++state) check_hit(hunt, done, *state);
  hunt.meter.spend(head + 4 * static_cast<std::size_t>(hit - done.hits));
  return head == done.tail;
}

}  // namespace lexigrid::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lexigrid::detail {
QueueKernel queue_kernel(Isa isa) { return LEXIGRID_KERNEL_FOR(isa, search_queue); }
}  // namespace lexigrid::detail
#endif
