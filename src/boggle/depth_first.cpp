// Recursive search, for wildcards and for boards that flood the queue. Its memory is one path, and as it reports each
// word at once, a branch whose words are all found is cut while the search is still inside it.
#include "boggle/hunt.hpp"

namespace lexigrid::detail {
namespace {

struct DepthFirst {
  static constexpr std::uint64_t kStepsPerState = 8;

  Hunt& hunt;
  std::uint64_t step_limit;
  bool gave_up = false;

  void enter(NodeId from, Offset offset, std::uint32_t first_codes) {
    HuntSpace& space = hunt.space;
    hunt.plane.follow_tile(hunt.live, hunt.lexicon.alphabet(), from, offset, first_codes, [&](NodeId node) {
      gave_up = gave_up || !hunt.meter.spend(kStepsPerState) || hunt.meter.steps() > step_limit;
      if (gave_up) return;
      space.path.push_back(offset);
      space.on_path[offset] = true;
      if (hunt.live[node].is_word()) hunt.found(node, space.path);
      for (const std::size_t point : kReadingOrder) {
        const Offset next = offset + hunt.plane.steps()[point];
        if (hunt.live[node].child_codes() != 0 && !space.on_path[next]) enter(node, next, ~0U);
      }
      space.on_path[offset] = false;
      space.path.pop_back();
    });
  }
};

}  // namespace

bool search_depth_first(Hunt& hunt, Offset start, std::uint64_t step_limit) {
  DepthFirst search{hunt, step_limit};
  search.enter(kRoot, start, 1U << hunt.first);
  return !search.gave_up;
}

}  // namespace lexigrid::detail
