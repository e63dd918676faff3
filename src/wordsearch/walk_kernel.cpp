// The general line kernel: a walk down the trie from each cell in each direction. A wildcard forks the walk.
#include "wordsearch/walk_kernel.hpp"

#include <algorithm>
#include <tuple>

namespace lexigrid::detail {
namespace {

struct Walk {
  const Scan& scan;
  Offset start;
  Direction direction;
  bool may_go_on;
  Hits& hits;
  std::uint64_t steps = 0;

  void enter(NodeId from, Offset offset, int tiles) {
    const Lexicon& lexicon = *scan.lexicon;
    ++steps;
    scan.plane->follow_tile(lexicon.nodes.data(), lexicon.alphabet(), from, offset, ~0U, [&](NodeId node) {
      // One tile has no direction, so it is listed once, as E.
      if (lexicon.nodes[node].is_word() && lexicon.letters_at[node] >= scan.min_length &&
          (tiles > 1 || direction == Direction::E)) {
        hits.list.push_back(
            {start, lexicon.word_at[node], direction, static_cast<std::uint8_t>(tiles), lexicon.letters_at[node]});
      }
      if (may_go_on) enter(node, offset + scan.plane->steps()[static_cast<std::size_t>(direction)], tiles + 1);
    });
  }
};

}  // namespace

void walk_lines(const Scan& scan, Offset start, Meter& meter, Hits& hits) {
  const Code code = scan.plane->codes()[start];
  if (code != Plane::kWildcard && !scan.lexicon->nodes[kRoot].has(code)) return;
  for (std::size_t point = 0; point < kCompass.size(); ++point) {
    const auto direction = static_cast<Direction>(point);
    const bool allowed = (scan.directions >> point & 1) != 0;
    if (!allowed && direction != Direction::E) continue;

    const std::size_t before = hits.list.size();
    Walk walk{scan, start, direction, allowed, hits};
    walk.enter(kRoot, start, 1);
    if (scan.plane->has_wildcards()) {
      std::sort(hits.list.begin() + static_cast<std::ptrdiff_t>(before), hits.list.end(),
                [](const LineHit& left, const LineHit& right) {
                  return std::tie(left.letters, left.word) < std::tie(right.letters, right.word);
                });
    }
    hits.count += hits.list.size() - before;
    meter.spend(2 * walk.steps + Scan::kStepsPerHit * (hits.list.size() - before));
  }
}

}  // namespace lexigrid::detail
