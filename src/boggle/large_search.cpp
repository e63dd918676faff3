#include "boggle/large_search.hpp"

#include <algorithm>

namespace lexigrid::detail {
namespace {

/// Readies a search for the recursive kernels. Returns the step at which depth-first search gives up: once it has cost
/// about what searching word by word would.
std::uint64_t prepare_recursion(InitialSearch& search) {
  const Plane& plane = search.plane;
  search.space.on_path.assign(plane.end() + plane.begin(), false);
  search.space.path.clear();
  const auto starts = std::count_if(plane.codes() + plane.begin(), plane.codes() + plane.end(),
                                    [&](Code code) { return code == search.first || code == Plane::kWildcard; });
  return search.meter.steps() + 100'000 + static_cast<std::uint64_t>(starts) * (search.lexicon.size() / 8 + 1000);
}

}  // namespace

void LargeSearch::run_kernels(InitialSearch& search) const {
  constexpr std::size_t kStartsAtOnce = 64;
  const bool use_queue = kernel_ <= PathKernel::queue && !plane_.has_wildcards();
  std::uint64_t step_limit = 0;
  std::array<Offset, kStartsAtOnce> starts{};
  for (Offset next = search.next_start(plane_.begin()); next < plane_.end() && !search.is_over();) {
    std::size_t count = 0;
    for (; count < starts.size() && next < plane_.end(); next = search.next_start(next + 1)) starts[count++] = next;
    if (use_queue && search_queue_(search, {starts.data(), count})) continue;

    if (step_limit == 0) step_limit = prepare_recursion(search);
    for (const Offset start : std::span(starts.data(), count)) {
      if (kernel_ == PathKernel::word_by_word || !search_depth_first(search, start, step_limit)) {
        return search_word_by_word(search, start);
      }
    }
  }
}

void LargeSearch::run(const CodedGrid& grid, Budget& budget, Runner& runner, std::span<std::uint32_t> find_index,
                      Finds& finds) {
  plane_.load(grid, 1);
  if (live_.empty()) live_.assign(lexicon_.nodes.begin(), lexicon_.nodes.end());
  if (!plane_.has_bonuses()) find_index = {};

  const auto work = [&](std::uint64_t part, SearchSpace& space) {
    const auto first = static_cast<Code>(part);
    space.finds.clear();
    if (!live_[kRoot].has(first)) return;
    InitialSearch search(lexicon_, live_.data(), plane_, first, space, budget, find_index);
    run_kernels(search);
    search.meter.settle();
  };
  spaces_.run(runner, kCodeCount, work, [&](std::uint64_t part, const SearchSpace& space) {
    finds.append(space.finds);
    budget.set_progress(part + 1, kCodeCount);
    return true;
  });
}

}  // namespace lexigrid::detail
