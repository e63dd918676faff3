#include "boggle/initial_search.hpp"

#include <cstring>

namespace lexigrid::detail {

InitialSearch::InitialSearch(const Lexicon& words, Node* live_nodes, const Plane& board, Code first_code,
                             SearchSpace& buffers, Budget& budget, std::span<std::uint32_t> find_index)
    : lexicon(words),
      live(live_nodes),
      plane(board),
      first(first_code),
      space(buffers),
      meter(budget),
      find_index_(find_index) {}

InitialSearch::~InitialSearch() {
  for (const NodeId node : space.altered) live[node] = lexicon.nodes[node];
  space.altered.clear();
}

void InitialSearch::found(NodeId node, std::span<const Offset> path) {
  space.cells.resize(path.size());
  std::transform(path.begin(), path.end(), space.cells.begin(), [this](Offset offset) { return plane.cell(offset); });
  if (wants_every_path()) {
    meter.spend(3 * path.size());
    return space.finds.offer(node, plane.grid(), space.cells, find_index_);
  }
  space.finds.add(node, plane.grid(), space.cells);
  cut_word(node, path);
}

/// The path's own tiles are in the cache, and the word's spelling is not.
std::string_view InitialSearch::codes_of(NodeId node, std::span<const Offset> path) {
  if (plane.has_wildcards()) return space.speller.codes(lexicon.spelling(lexicon.word_at[node]));
  space.codes.clear();
  for (const Offset offset : path) {
    space.codes += static_cast<char>(plane.codes()[offset]);
    if (const std::string_view more = plane.later_codes(offset); !more.empty()) space.codes += more;
  }
  return space.codes;
}

void InitialSearch::cut_word(NodeId node, std::span<const Offset> path) {
  space.altered.push_back(node);
  live[node].children &= ~Node::kWordBit;
  if (live[node].children != 0) return;

  // Nodes do not know their parents, so walk down from the top to the last fork on the way to this word.
  const std::string_view codes = codes_of(node, path);
  NodeId fork = live[kRoot].child(first);
  std::size_t fork_depth = 1;
  NodeId at = fork;
  for (std::size_t depth = 1; depth < codes.size(); at = live[at].child(code_at(codes, depth++))) {
    if (live[at].children != 1U << code_at(codes, depth)) fork = at, fork_depth = depth;
  }
  // Every node below the fork is emptied, since a search may be standing on one.
  at = fork;
  for (std::size_t depth = fork_depth; depth < codes.size(); at = live[at].child(code_at(codes, depth++))) {
    space.altered.push_back(at);
    live[at].children &= ~(1U << code_at(codes, depth));
  }
}

Offset InitialSearch::next_start(Offset from) const {
  const Code* const codes = plane.codes();
  if (plane.has_wildcards()) {
    while (from < plane.end() && codes[from] != first && codes[from] != Plane::kWildcard) ++from;
    return from;
  }
  const void* const start = std::memchr(codes + from, first, plane.end() - from);
  return start == nullptr ? plane.end() : static_cast<Offset>(static_cast<const Code*>(start) - codes);
}

}  // namespace lexigrid::detail
