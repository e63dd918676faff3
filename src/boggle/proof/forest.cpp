#include "boggle/proof/forest.hpp"

#include <bit>
#include <utility>

namespace lexigrid::detail::proof {

namespace {

/// A node's bound, from its children in order. At most 17 bounds of 16 bits are added, so it cannot overflow.
class BoundSum {
 public:
  void add(std::uint32_t turn, std::uint32_t bound) {
    const std::uint32_t same = -static_cast<std::uint32_t>(turn == turn_);
    earlier_ += greatest_ & ~same;
    greatest_ = std::max(greatest_ & same, bound);
    turn_ = turn;
  }

  [[nodiscard]] std::uint32_t total() const { return earlier_ + greatest_; }

 private:
  std::uint32_t earlier_ = 0;
  std::uint32_t greatest_ = 0;
  std::uint32_t turn_ = 0;
};

/// Most nodes have few children, so this copies four at a time, and reads and writes past the ends.
void copy_few(const Edge* from, std::size_t count, Edge* to) {
  constexpr std::size_t kAtOnce = 4;
  std::size_t copied = 0;
  do {
    for (std::size_t one = copied; one < copied + kAtOnce; ++one) to[one] = from[one];
    copied += kAtOnce;
  } while (copied < count);
}

/// A node on the path to the latest term. Its children so far are on a stack, above those of its ancestors.
struct OpenNode {
  Key digit_mask = 0;
  int shift = 0;
  Slot slot_before = 0;
  std::size_t count = 0;
  BoundSum bound;

  [[nodiscard]] Slot slot_in(Key path) const { return slot_before + static_cast<Slot>((path & digit_mask) >> shift); }
};

}  // namespace

void Forest::need_room(std::size_t size) const {
  if (size + kMostCells * kMostSlots > edge_room_) throw TooLarge();
}

Edge Forest::plant(Terms& terms, const Lineup& lineup, const TermFormat& format, std::span<const std::uint32_t> prices,
                   std::size_t bytes, Pulse& pulse) {
  // A tree takes two or three edges for each term, and the trees merged from it as many again.
  constexpr std::size_t kEdgesForTerm = 8;
  constexpr std::size_t kEdgesForPair = 12;
  const std::size_t plenty =
      std::min<std::uint64_t>(std::uint64_t{terms.size()} * kEdgesForTerm + (1 << 21), Edge::kMostInForest);
  pair_room_ = std::min(plenty / kEdgesForPair, bytes / (kEdgesForPair * sizeof(Edge) + sizeof(Pair)));
  edge_room_ = pair_room_ * kEdgesForPair;
  need_room(kTopBound);
  edges_.make_room(edge_room_);
  pairs_.make_room(pair_room_);
  lineup_ = &lineup;
  for (std::uint32_t points = 0; points <= kTopBound; ++points) edges_.data()[points] = Edge::leaf(kPointsSlot, points);
  size_ = kTopBound + 1;

  Edge root = Edge::leaf(kPointsSlot, 0);
  for (std::size_t bucket = 0; bucket < std::size_t{1} << format.bucket_bits; ++bucket) {
    const std::span<const Key> keys = terms.sorted(bucket, format);
    if (keys.empty()) continue;
    Edge tree = grow(keys, format, prices);
    for (std::size_t turn = format.bucket_turns; turn-- > 0;) {
      const std::uint32_t digit = format.digit(bucket, turn);
      if (digit != 0)
        tree = parent_of({lineup.turns[turn].first + digit - 1, tree.count(), tree.first(), tree.bound()});
    }
    root = merge(root, tree, pulse);
    pulse.beat(keys.size());
  }
  return root;
}

Edge Forest::parent_of(Edge only_child) {
  need_room(size_);
  edges_.data()[size_] = only_child;
  return {kPointsSlot, 1, size_++, only_child.bound()};
}

// One pass. After each term, the nodes that the next term does not share are closed, from the leaf up: first those that
// the term has to itself, which is quick, and then those with other children. A set of a term's nodes is held as the
// top bits of their digits, so that the end of each loop is known early.
Edge Forest::grow(std::span<const Key> keys, const TermFormat& format, std::span<const std::uint32_t> prices) {
  constexpr Key kRootBit = Key{1} << 63;
  std::array<OpenNode, kMostCells + 1> nodes;  // a path has at most one for each turn
  OpenNode& root = nodes.back();
  std::array<OpenNode*, 64> node_at_bit{};
  std::array<Key, 64> digits_up_to_bit{};
  node_at_bit.back() = &root;
  Key top_bits = 0;
  Key lower_bits = 0;
  for (std::size_t turn = format.bucket_turns; turn < lineup_->turns.size(); ++turn) {
    const Key lowest = Key{1} << format.shift[turn];
    const Key past = lowest << format.width[turn];
    nodes[turn] = {past - lowest, format.shift[turn], lineup_->turns[turn].first - 1};
    top_bits |= past / 2;
    lower_bits |= past / 2 - lowest;
    std::fill_n(node_at_bit.begin() + format.shift[turn], format.width[turn], &nodes[turn]);
    std::fill_n(digits_up_to_bit.begin() + format.shift[turn], format.width[turn], past - 1);
  }
  const auto deepest = [&](Key some) -> OpenNode& {
    return *node_at_bit[static_cast<std::size_t>(std::countr_zero(some))];
  };

  std::array<Edge, kMostCells * kMostSlots> stack;
  Edge* top = stack.data();
  Edge* const forest = edges_.data();
  std::size_t size = size_;
  const auto close = [&](OpenNode& node, Slot slot) {
    const std::size_t count = std::exchange(node.count, 0);
    top -= count;
    copy_few(top, count, forest + size);
    return Edge(slot, count, std::exchange(size, size + count), std::exchange(node.bound, {}).total());
  };

  const Key price_mask = (Key{1} << format.price_bits) - 1;
  std::uint32_t points = 0;
  Key opened = ~kRootBit;
  for (std::size_t term = 0; term < keys.size(); ++term) {
    need_room(size);
    const Key key = keys[term];
    points = std::min(points + prices[key & price_mask], kTopBound);
    Key unshared = ~kRootBit;
    if (term + 1 < keys.size()) {
      const Key change = (key ^ keys[term + 1]) & ~price_mask;
      if (change == 0) continue;
      unshared = digits_up_to_bit[static_cast<std::size_t>(63 ^ std::countl_zero(change))];
    }
    const Key path = ((((key & lower_bits) + lower_bits) | key) & top_bits) | kRootBit;
    Key own = path & unshared & std::exchange(opened, unshared);
    Key rest = path ^ own;

    Edge edge = Edge::leaf(kPointsSlot, points);
    Slot cell = kMostSlots;
    if (own != 0) {
      const OpenNode* node = &deepest(own);
      edge = Edge::leaf(node->slot_in(key), points);
      while ((own &= own - 1) != 0) {
        node = &deepest(own);
        forest[size] = edge;
        edge = {node->slot_in(key), 1, size++, points};
      }
      cell = node->slot_before;
    }
    for (;; rest &= rest - 1) {
      OpenNode& node = deepest(rest);
      *top++ = edge;
      ++node.count;
      node.bound.add(cell, edge.bound());
      if ((rest & unshared) == 0) break;
      edge = close(node, node.slot_in(key));
      cell = node.slot_before;
    }
    points = 0;
  }
  const Edge tree = close(root, kPointsSlot);
  size_ = size;
  return tree;
}

std::uint32_t Forest::bound_of(std::span<const Edge> children) const {
  BoundSum sum;
  for (const Edge child : children) sum.add(lineup_->turn_of[child.slot()], child.bound());
  return sum.total();
}

Edge Forest::trimmed(Edge node, std::size_t count) const {
  if (count == 0) return Edge::leaf(node.slot(), 0);
  return {node.slot(), count, node.first(), bound_of(children(node).first(count))};
}

// Breadth first, so that a node's children can be fetched before its turn, and two lists merged without a branch. The
// bounds follow, from the last pair back to the first.
Edge Forest::merge(Edge left, Edge right, Pulse& pulse) {
  constexpr std::size_t kFetchAhead = 8;
  Edge* const forest = edges_.data();
  Pair* const pairs = pairs_.data();
  std::size_t size = size_;
  std::size_t pair_count = 1;
  need_room(size);
  pairs[0] = {right, static_cast<std::uint32_t>(size)};
  forest[size++] = left;

  for (std::size_t pair = 0; pair < pair_count; ++pair) {
    need_room(size);
    if (pair_count + kMostSlots > pair_room_) throw TooLarge();
    const Pair& coming = pairs[std::min(pair + kFetchAhead, pair_count - 1)];
    __builtin_prefetch(forest + coming.other.first());
    __builtin_prefetch(forest + forest[coming.place].first());

    Edge& node = forest[pairs[pair].place];
    const Edge other = pairs[pair].other;
    if ((node.first() | other.first()) <= kTopBound) {
      node = Edge::leaf(node.slot(), node.bound() + other.bound());
      continue;
    }
    const Edge* ours = forest + node.first();
    const Edge* theirs = forest + other.first();
    const Edge* const our_end = ours + node.count();
    const Edge* const their_end = theirs + other.count();
    const std::size_t first = size;
    Pair* match = pairs + pair_count;
    do {
      const Edge our_child = *ours;
      const Edge their_child = *theirs;
      // Shifts, as the compiler turns comparisons into branches.
      const std::uint64_t gap = std::uint64_t{our_child.slot()} - their_child.slot();
      const std::uint64_t take_ours = (gap - 1) >> 63;
      const std::uint64_t take_theirs = ~gap >> 63;
      forest[size] = Edge::choose(take_ours != 0, our_child, their_child);
      match->other = their_child;
      match->place = static_cast<std::uint32_t>(size++);
      match += take_ours & take_theirs;
      ours += take_ours;
      theirs += take_theirs;
    } while (((ours - our_end) & (theirs - their_end)) < 0);
    pair_count = static_cast<std::size_t>(match - pairs);
    const auto left_over = static_cast<std::size_t>((our_end - ours) + (their_end - theirs));
    copy_few(ours == our_end ? theirs : ours, left_over, forest + size);
    size += left_over;
    node = {node.slot(), size - first, first, 0};
  }

  for (std::size_t pair = pair_count; pair-- > 0;) {
    Edge& node = forest[pairs[pair].place];
    node = {node.slot(), node.count(), node.first(), bound_of(children(node))};
  }
  most_edges_ = std::max(most_edges_, size);
  most_pairs_ = std::max(most_pairs_, pair_count);
  pulse.beat(size - size_);
  return forest[std::exchange(size_, size)];
}

}  // namespace lexigrid::detail::proof
