#include "lexigrid/roll.hpp"

#include <atomic>
#include <memory>
#include <unordered_set>

#include "boggle/boards/roller.hpp"

namespace lexigrid {

using namespace detail;

RollSummary roll_boards(const Dictionary& dictionary, const RollOptions& options,
                        const std::function<void(const ScoredBoard&)>& visit, Runner* runner) {
  Runner in_turn;
  if (runner == nullptr) runner = &in_turn;
  const Requirements wanted(dictionary, options);
  RollSummary summary;
  if (options.boards == 0) return summary;

  struct Slot {
    std::unique_ptr<Roller> roller;
    std::vector<Rolled> boards;
  };
  std::vector<Slot> slots(runner->width());
  const std::uint64_t per_part = wanted.constraints.empty() ? 4096 / cell_count(wanted.size) + 1 : 1;
  std::atomic<std::uint64_t> handed_over = 0;
  std::atomic<bool> stopped = false;
  const auto keep_going = [&] {
    if (!runner->keep_going(static_cast<double>(handed_over) / static_cast<double>(options.boards))) stopped = true;
    return !stopped;
  };

  // Each board has random numbers of its own, so it does not matter which thread rolls it.
  const auto work = [&](std::size_t part) {
    Slot& slot = slots[part % slots.size()];
    if (!slot.roller) slot.roller = std::make_unique<Roller>(wanted, keep_going);
    slot.boards.clear();
    for (std::uint64_t index = part * per_part; index < options.boards && slot.boards.size() < per_part; ++index) {
      slot.boards.push_back(
          slot.roller->roll(Random(options.seed, 2 * index), [](std::uint64_t /*hash*/) { return false; }));
    }
  };

  std::unordered_set<std::uint64_t> taken;
  std::uint64_t off_the_dice = 0;
  const auto is_taken = [&](std::uint64_t hash) { return taken.count(hash) != 0; };
  const auto collect = [&](std::size_t part) {
    Slot& slot = slots[part % slots.size()];
    for (Rolled& rolled : slot.boards) {
      if (rolled.board && is_taken(rolled.hash))
        rolled = slot.roller->roll(Random(options.seed, 2 * handed_over + 1), is_taken);
      if (!rolled.board) {
        if (stopped.exchange(true)) return false;
        summary.unmet = wanted.describe_misses(rolled.nearest);
        if (summary.unmet.empty())
          summary.unmet = fmt::format("--boards {} cannot be met: only {} different boards were found", options.boards,
                                      taken.size());
        return false;
      }
      taken.insert(rolled.hash);
      off_the_dice += rolled.off_the_dice ? 1 : 0;
      visit(*rolled.board);
      ++handed_over;
    }
    return keep_going();
  };
  runner->run(static_cast<std::size_t>((options.boards - 1) / per_part + 1), work, collect);

  summary.boards = handed_over;
  if (off_the_dice != 0) {
    summary.notes.push_back(
        fmt::format("the letters of {} were chosen freely, so the dice may not be able to show them",
                    counted(off_the_dice, "board")));
  }
  return summary;
}

}  // namespace lexigrid
