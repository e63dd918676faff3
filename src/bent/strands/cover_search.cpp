// Depth first, within an allowance of excess that widens until enough covers are found. Each step keeps only the pieces
// that still fit and can still be afforded, and branches on the cell that has the fewest. What is left of the board is
// often the same after different pieces, so a remainder that could not be covered is remembered.
#include "bent/strands/cover_search.hpp"

#include <tuple>
#include <utility>

namespace lexigrid::detail::strands {
namespace {

struct Choice {
  CellSet cells = 0;
  Roles roles = 0;
  Cost excess = 0;
  std::uint32_t piece = 0;
  int size = 0;
};

struct Found {
  Cost excess = 0;
  std::vector<std::string> answers;  // sorted
  std::vector<std::uint32_t> pieces;

  [[nodiscard]] auto rank() const { return std::tie(excess, answers, pieces); }
};

/// Cells and roles that `answers` pieces did not finish, with `slack` to spend; kNever if no slack would do.
struct DeadEnd {
  CellSet cells = 0;
  Roles roles = 0;
  int answers = 0;
  Cost slack = 0;
};

class CoverSearch {
 public:
  CoverSearch(const std::vector<Piece>& pieces, const Sightings& seen, const Tray& tray, const Goal& goal,
              std::size_t top, Meter& meter)
      : pieces_(pieces), seen_(seen), tray_(tray), goal_(goal), top_(top), meter_(meter) {}

  std::vector<Found> run() {
    const std::vector<Cost> excesses = excesses_of(pieces_, goal_, meter_);
    for (std::uint32_t piece = 0; piece < pieces_.size(); ++piece)
      choices_[0].push_back(
          {pieces_[piece].cells, pieces_[piece].roles, excesses[piece], piece, std::popcount(pieces_[piece].cells)});
    for (const Choice& choice : choices_[0]) smallest_ = std::min(smallest_, choice.size);
    std::stable_sort(choices_[0].begin(), choices_[0].end(),
                     [](const Choice& one, const Choice& other) { return one.excess < other.excess; });
    for (Cost allowance = 300; found_.size() < top_ && was_tight_ && !meter_.stopped();
         allowance += std::max(200, allowance / 4)) {
      allowance_ = allowance;
      was_tight_ = false;
      descend({goal_.cells, goal_.roles}, {});
    }
    return std::move(found_);
  }

 private:
  /// `left` has the cells and roles that are still needed, and the excess so far.
  void descend(const Choice& left, Diagonals diagonals) {
    const int count = static_cast<int>(taken_.size());
    if (left.cells == 0) {
      if (left.roles == 0 && goal_.answers.value_or(count) == count) keep(left.excess);
      return;
    }
    const int answers = goal_.answers ? count : 0;
    const Cost slack = allowance_ - left.excess;
    DeadEnd& known = dead_ends_[((left.cells ^ left.roles << 20) * 0x9E3779B97F4A7C15) >> (64 - kDeadEndBits)];
    if (known.cells == left.cells && known.roles == left.roles && known.answers == answers && known.slack >= slack) {
      was_tight_ = was_tight_ || known.slack != kNever;
      return;
    }
    const bool was_tight = std::exchange(was_tight_, false);
    const std::uint64_t chances = chances_;
    branch(left, diagonals);
    if (chances == chances_) known = {left.cells, left.roles, answers, was_tight_ ? allowance_ - left.excess : kNever};
    was_tight_ = was_tight_ || was_tight;
  }

  void branch(const Choice& left, Diagonals diagonals) {
    const std::vector<Choice>& fitting = narrow(left);
    const std::optional<CellSet> wanted = scarcest(fitting, left);
    for (std::size_t index = 0; wanted && index < fitting.size() && !meter_.stopped(); ++index) {
      const Choice& choice = fitting[index];
      if ((choice.cells & *wanted) == 0) continue;
      const Diagonals own = pieces_[choice.piece].diagonals;
      const int crossings = (diagonals | own).crossings() - diagonals.crossings() - own.crossings();
      const Cost excess = left.excess + choice.excess + kCrossing * crossings;
      chances_ += crossings != 0 ? 1 : 0;
      if (!affords(excess) || tray_.walls_off(~left.cells | choice.cells, smallest_)) continue;
      taken_.push_back(choice.piece);
      descend({left.cells & ~choice.cells, left.roles & ~choice.roles, excess}, diagonals | own);
      taken_.pop_back();
    }
  }

  bool affords(Cost excess) {
    was_tight_ = was_tight_ || excess > allowance_;
    return excess <= allowance_;
  }

  const std::vector<Choice>& narrow(const Choice& left) {
    const std::vector<Choice>& before = choices_[taken_.size()];
    std::vector<Choice>& fitting = choices_[taken_.size() + 1];
    fitting.clear();
    std::size_t index = 0;
    for (; index < before.size() && affords(left.excess + before[index].excess); ++index) {
      const Choice& choice = before[index];
      if (((choice.cells & ~left.cells) | (choice.roles & ~left.roles)) == 0) fitting.push_back(choice);
    }
    meter_.spend(100 + index / 2 + 4 * fitting.size());
    return fitting;
  }

  /// The cell that the fewest choices have; nothing if the choices cannot finish the cover.
  [[nodiscard]] std::optional<CellSet> scarcest(const std::vector<Choice>& fitting, const Choice& left) const {
    Choice offered;
    int shortest = 64;
    int longest = 0;
    for (const Choice& choice : fitting) {
      offered.cells |= choice.cells;
      offered.roles |= choice.roles;
      shortest = std::min(shortest, choice.size);
      longest = std::max(longest, choice.size);
    }
    if (offered.cells != left.cells || offered.roles != left.roles) return {};
    if (goal_.answers) {
      const int more = *goal_.answers - static_cast<int>(taken_.size());
      if (std::popcount(left.cells) < more * shortest || std::popcount(left.cells) > more * longest) return {};
    }
    std::array<CellSet, 10> tally{};  // bit n of each cell's count; the last stays set once it is
    for (const Choice& choice : fitting) {
      CellSet carry = choice.cells;
      for (std::size_t bit = 0; bit + 1 < tally.size(); ++bit) carry &= ~(tally[bit] ^= carry);
      tally.back() |= carry;
    }
    CellSet fewest = left.cells;
    for (std::size_t bit = tally.size(); bit-- > 0;)
      fewest = (fewest & ~tally[bit]) != 0 ? fewest & ~tally[bit] : fewest;
    return only(first_of(fewest));
  }

  void keep(Cost excess) {
    Found cover{excess, {}, taken_};
    meter_.add(500);
    ++chances_;
    for (const std::uint32_t piece : taken_) cover.answers.push_back(letters_of(pieces_[piece], seen_));
    std::sort(cover.answers.begin(), cover.answers.end());
    std::sort(cover.pieces.begin(), cover.pieces.end());
    if (std::adjacent_find(cover.answers.begin(), cover.answers.end()) != cover.answers.end()) return;
    const auto same =
        std::find_if(found_.begin(), found_.end(), [&](const Found& other) { return other.answers == cover.answers; });
    if (same != found_.end()) {
      if (same->rank() <= cover.rank()) return;
      found_.erase(same);
    }
    const auto is_better = [&](const Found& other) { return other.rank() < cover.rank(); };
    const auto place = std::partition_point(found_.begin(), found_.end(), is_better);
    found_.insert(place, std::move(cover));
    if (found_.size() > top_) found_.pop_back();
    if (found_.size() == top_) allowance_ = found_.back().excess;
  }

  const std::vector<Piece>& pieces_;
  const Sightings& seen_;
  const Tray& tray_;
  Goal goal_;
  std::size_t top_;
  Meter& meter_;
  std::array<std::vector<Choice>, 64 + 1> choices_;  // by depth, each by excess
  std::vector<std::uint32_t> taken_;
  std::vector<Found> found_;
  static constexpr int kDeadEndBits = 15;
  std::vector<DeadEnd> dead_ends_ = std::vector<DeadEnd>(1 << kDeadEndBits);
  std::uint64_t chances_ = 0;  // covers and crossings met: after either, a remainder is not known to be a dead end
  int smallest_ = 64;
  Cost allowance_ = 0;
  bool was_tight_ = true;  // something was passed over only for its excess
};

}  // namespace

std::vector<std::vector<std::uint32_t>> cheapest_covers(const std::vector<Piece>& pieces, const Sightings& seen,
                                                        const Tray& tray, const Goal& goal, std::size_t top,
                                                        Meter& meter) {
  std::vector<std::vector<std::uint32_t>> covers;
  for (Found& found : CoverSearch(pieces, seen, tray, goal, top, meter).run())
    covers.push_back(std::move(found.pieces));
  return covers;
}

}  // namespace lexigrid::detail::strands
