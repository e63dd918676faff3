#include "boggle/engine.hpp"

#include <utility>

namespace lexigrid::detail {

PathEngine::PathEngine(Dictionary dictionary, const BoggleOptions& options, PathKernel kernel, Isa isa)
    : dictionary_(std::move(dictionary)),
      scorer_(options.rules, options.min_length.value_or(options.rules.min_length)),
      max_work_(options.max_work),
      small_kernel_(kernel == PathKernel::small ? small_kernel(isa) : nullptr),
      tiles_(lexicon(), options.rules.q_is_qu),
      large_(lexicon(), scorer_, kernel, isa),
      finds_(lexicon(), scorer_),
      unfound_(lexicon().letters_at.begin(), lexicon().letters_at.end()),
      places_(scorer_.by_length_alone() ? 0 : lexicon().size()) {
  finds_.reserve();
}

bool PathEngine::search_small(const CodedGrid& grid, bool trace) {
  if (small_kernel_ == nullptr || !board_.load(grid)) return false;
  if (!small_kernel_(lexicon().nodes.data(), board_, states_, trace)) return false;
  last_work_ = states_.count;
  return last_work_ <= max_work_.value_or(last_work_);
}

bool PathEngine::search_large(const CodedGrid& grid, Runner* runner) {
  Runner in_turn;
  if (runner == nullptr) runner = &in_turn;
  Budget budget(Budget::limit_for(max_work_, grid.cells.size()), *runner);
  finds_.clear();
  large_.run(grid, budget, *runner, places_, finds_);
  last_work_ = budget.spent();
  return !budget.stopped();
}

BoardScore PathEngine::tally_hits() {
  const NodeId* const hits = states_.hits.get();
  std::uint32_t* const taken = states_.parent.get();  // free, as nothing is being traced
  std::uint8_t* const unfound = unfound_.data();
  const std::size_t count = states_.hit_count;
  BoardScore total;
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint8_t letters = std::exchange(unfound[hits[i]], 0);
    taken[i] = letters;
    total.score += scorer_.for_length(letters);
    total.words += static_cast<std::int64_t>(scorer_.counts(letters));
  }
  // Backwards, so that a word's first hit, which took its length, is the last to write.
  for (std::size_t i = count; i-- > 0;) unfound[hits[i]] = static_cast<std::uint8_t>(taken[i]);
  return total;
}

std::span<const Cell> PathEngine::path_to(std::uint32_t state) {
  Cell* const end = path_.data() + path_.size();
  Cell* first = end;
  // A start is its own parent. Most paths are done within one batch of steps, so their lengths cost no misprediction.
  for (bool more = true; more;) {
    constexpr int kStepsAtOnce = 6;
    for (int step = 0; step < kStepsAtOnce; ++step) {
      const std::uint32_t spot = states_.spot[state] & States::kSpotMask;
      first[-1] = board_.cell[spot];
      first -= static_cast<std::size_t>(more) & static_cast<std::size_t>(spot < board_.cells);
      more = states_.parent[state] != state;
      state = states_.parent[state];
    }
  }
  return {first, end};
}

void PathEngine::trace_hits(const CodedGrid& grid) {
  std::span<std::uint32_t> hits(states_.hits.get(), states_.hit_count);
  const bool every_path = board_.has_bonuses && !places_.empty();
  if (!every_path) {
    std::size_t kept = 0;
    for (const std::uint32_t state : hits) {
      std::uint8_t& letters = unfound_[states_.node[state]];
      const bool is_new = scorer_.counts(letters);
      letters = is_new ? 0 : letters;
      hits[kept] = state;
      kept += static_cast<std::size_t>(is_new);
    }
    hits = hits.first(kept);
    for (const std::uint32_t state : hits) unfound_[states_.node[state]] = lexicon().letters_at[states_.node[state]];
  }

  finds_.clear();
  for (const std::uint32_t state : hits) __builtin_prefetch(&lexicon().word_at[states_.node[state]]);
  for (const std::uint32_t last : hits) {
    const std::span<const Cell> path = path_to(last);
    if (every_path) {
      finds_.offer(states_.node[last], grid, path, places_);
    } else {
      finds_.add(states_.node[last], grid, path);
    }
  }
}

bool PathEngine::find(const CodedGrid& grid, Runner* runner) {
  if (!search_small(grid, true)) return search_large(grid, runner);
  trace_hits(grid);
  return true;
}

BoardScore PathEngine::score(const CodedGrid& grid, Runner* runner) {
  if (scorer_.by_length_alone() && search_small(grid, false)) return tally_hits();
  BoardScore total{.complete = scorer_.by_length_alone() ? search_large(grid, runner) : find(grid, runner)};
  for (const Find& find : finds_.list()) total.score += find.points;
  total.words = static_cast<std::int64_t>(finds_.list().size());
  return total;
}

BoggleResult PathEngine::solve(const CodedGrid& grid, Runner* runner) {
  BoggleResult result;
  result.complete = find(grid, runner);
  result.words.reserve(finds_.list().size());
  for (const Find& find : finds_.list()) __builtin_prefetch(lexicon().spelling(find.word).data());
  for (const std::uint32_t index : finds_.sorted_order()) {
    const Find& find = finds_.list()[index];
    FoundWord& word = result.words.emplace_back();
    word.word += lexicon().spelling(find.word);
    word.points = find.points;
    word.length = find.letters;
    word.path.assign(finds_.path(find));
    result.score += find.points;
  }

  if (std::any_of(grid.cells.begin(), grid.cells.end(), [&](TileId id) { return (*grid.tiles)[id].wildcard; })) {
    Speller speller(lexicon());
    for (FoundWord& word : result.words) word.wildcards = wildcard_letters(grid, word.path, word.word, speller);
  }
  return result;
}

}  // namespace lexigrid::detail
