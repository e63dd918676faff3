#include "lexigrid/best.hpp"

#include <atomic>
#include <limits>
#include <memory>
#include <mutex>

#include "boggle/boards/anneal.hpp"
#include "boggle/boards/judge.hpp"
#include "boggle/boards/leaders.hpp"
#include "boggle/boards/planting.hpp"
#include "grid/builder.hpp"

namespace lexigrid {

using namespace detail;

namespace {

Size checked_size(const BestOptions& options) {
  const Size size = options.size.value_or(options.boggle.rules.size);
  check_grid_size(size.rows, size.cols);
  if (std::max(size.rows, size.cols) > BestOptions::kLongestSide) {
    fail("{}x{} is past the limit of 8x8 for this search; choose a smaller --size", size.rows, size.cols);
  }
  if (options.top < 1) fail("--top must be at least 1, not {}", options.top);
  if (options.restarts == 0U) fail("--restarts must be at least 1");
  return size;
}

/// Fitted to the time that the 3x3 to 5x5 records take. Past 5x5 a restart of the length that pays best would take
/// minutes, so the first are kept to a few seconds, and later ones grow.
Schedule schedule_for(Size size, std::uint64_t restart) {
  const std::uint64_t cells = cell_count(size);
  const std::uint64_t cube = cells * cells * cells;
  const std::uint64_t ideal = 1000 + cube * cells * cells / 35;
  const std::uint64_t affordable = 7'000'000'000 / cube << std::min<std::uint64_t>(restart / 16, 16);
  return {std::min(ideal, affordable), 0.5 / static_cast<double>(cells), 0.23 / static_cast<double>(cells)};
}

std::uint64_t restarts_for(const BestOptions& options, Size size) {
  if (options.restarts) return *options.restarts;
  if (options.target) return std::numeric_limits<std::uint64_t>::max();
  return cell_count(size) <= 16 ? 128 : cell_count(size) <= 25 ? 16 : 8;
}

/// Each restart is a part of the job, with random numbers of its own.
class BestSearch {
 public:
  BestSearch(const Dictionary& dictionary, const BestOptions& options, Runner& runner)
      : dictionary_(dictionary),
        options_(options),
        runner_(runner),
        size_(checked_size(options)),
        restarts_(restarts_for(options, size_)),
        bag_(lexicon_of(dictionary), options.boggle.rules),
        required_(options.require, lexicon_of(dictionary).folding(), bag_),
        leaders_(no_leaders()),
        climbers_(runner.width()) {}

  BestResult run() {
    const auto parts = std::min<std::uint64_t>(restarts_, std::numeric_limits<std::size_t>::max());
    runner_.run(
        static_cast<std::size_t>(parts), [this](std::size_t part) { restart(part); },
        [this](std::size_t part) { return collect(part); });
    for (const Leaders::Entry& entry : leaders_.entries())
      result_.boards.push_back(scored(entry.board, *climbers_.front()));
    return std::move(result_);
  }

 private:
  struct Climber {
    Climber(const BestSearch& search, Leaders none)
        : judge(search.dictionary_, search.options_.boggle, search.bag_, search.size_), leaders(std::move(none)) {
      if (!search.required_.dictionary) return;
      required.emplace(*search.required_.dictionary, Judge::any_word(search.options_.boggle.rules), search.bag_,
                       search.size_);
    }

    Judge judge;
    std::optional<Judge> required;
    Leaders leaders;
    bool ran = false;
  };

  [[nodiscard]] Leaders no_leaders() const { return {bag_, size_, static_cast<std::size_t>(options_.top)}; }
  [[nodiscard]] bool meets_target(std::int64_t value) const { return options_.target && value >= *options_.target; }

  ScoredBoard scored(const Tiles& board, Climber& climber) const {
    Grid grid = bag_.to_grid(board, size_);
    const BoardScore score = climber.judge.score_again(grid);
    if (!score.complete) fail("a board stopped at the work limit; raise it with --max-work");
    return {std::move(grid), score.score, score.words};
  }

  /// -1 for a board without the required words.
  std::int64_t value_of(const Tiles& board, Climber& climber) const {
    if (climber.required &&
        climber.required->score(board).words < static_cast<std::int64_t>(required_.spellings.size()))
      return -1;
    const BoardScore score = climber.judge.score(board);
    return options_.objective == Objective::score ? score.score : score.words;
  }

  void restart(std::size_t part) {
    std::unique_ptr<Climber>& climber = climbers_[part % climbers_.size()];
    if (!climber) climber = std::make_unique<Climber>(*this, no_leaders());
    climber->leaders = no_leaders();
    climber->ran = !stopped_ || part == 0;
    if (!climber->ran) return;

    Random random(options_.seed, part);
    Planting start = plant(required_.spellings, size_, bag_, random);
    for (int tries = 1; tries < 20 && start.words < required_.spellings.size(); ++tries)
      start = plant(required_.spellings, size_, bag_, random);
    if (start.words < required_.spellings.size()) return;

    std::uint64_t rated = 0;
    anneal({std::move(start.board)}, bag_, schedule_for(size_, part), random, [&](const Tiles& board) {
      const std::int64_t value = value_of(board, *climber);
      if (value >= 0) climber->leaders.offer(board, value);
      const bool stop = meets_target(value) || (++rated % 64 == 0 && !keep_going(*climber));
      return Rating{.fitness = static_cast<double>(value + 1), .stop = stop};
    });
    announce(*climber);
  }

  bool keep_going(Climber& climber) {
    announce(climber);
    if (!runner_.keep_going(static_cast<double>(collected_) / static_cast<double>(restarts_))) stopped_ = true;
    return !stopped_;
  }

  void announce(Climber& climber) {
    if (!options_.on_best || climber.leaders.best_value() <= announced_) return;
    const std::scoped_lock lock(announcing_);
    if (climber.leaders.best_value() <= announced_) return;
    announced_ = climber.leaders.best_value();
    options_.on_best(scored(climber.leaders.entries().begin()->board, climber));
  }

  bool collect(std::size_t part) {
    Climber& climber = *climbers_[part % climbers_.size()];
    if (!climber.ran) return false;  // restarts that were under way at the stop have been collected by now
    if (climber.leaders.best_value() > leaders_.best_value()) result_.restarts_at_best = 0;
    for (const Leaders::Entry& entry : climber.leaders.entries()) leaders_.offer(entry.board, entry.value);
    if (climber.leaders.best_value() == leaders_.best_value() && !leaders_.entries().empty())
      ++result_.restarts_at_best;
    result_.restarts = ++collected_;

    constexpr std::uint64_t kRestartsToPlant = 20;
    if (meets_target(leaders_.best_value()) || (leaders_.entries().empty() && collected_ == kRestartsToPlant)) {
      stopped_ = true;
      return false;
    }
    keep_going(climber);
    return true;
  }

  const Dictionary& dictionary_;
  const BestOptions& options_;
  Runner& runner_;
  Size size_;
  std::uint64_t restarts_;
  TileBag bag_;
  RequiredWords required_;
  Leaders leaders_;
  std::vector<std::unique_ptr<Climber>> climbers_;
  BestResult result_;
  std::atomic<std::uint64_t> collected_ = 0;
  std::atomic<bool> stopped_ = false;
  std::atomic<std::int64_t> announced_ = -1;
  std::mutex announcing_;
};

}  // namespace

BestResult find_best_boards(const Dictionary& dictionary, const BestOptions& options, Runner* runner) {
  Runner in_turn;
  return BestSearch(dictionary, options, runner == nullptr ? in_turn : *runner).run();
}

}  // namespace lexigrid
