#include "boggle/engine.hpp"

namespace lexigrid::detail {
namespace {

/// Sets a node's bit; 1 if it was clear.
std::uint64_t mark(std::uint64_t* seen, NodeId node) {
  const std::uint64_t before = seen[node / 64];
  seen[node / 64] = before | std::uint64_t{1} << node % 64;
  return ~before >> node % 64 & 1;
}

}  // namespace

PathEngine::PathEngine(Dictionary dictionary, const BoggleOptions& options, PathKernel kernel, Isa isa)
    : dictionary_(std::move(dictionary)),
      scorer_(options.rules, options.min_length.value_or(options.rules.min_length)),
      max_work_(options.max_work),
      small_kernel_(kernel == PathKernel::small ? small_kernel(isa) : nullptr),
      tiles_(lexicon(), options.rules.q_is_qu),
      large_(lexicon(), scorer_, kernel, isa),
      finds_(lexicon(), scorer_),
      seen_(lexicon().nodes.size() / 64 + 1),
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
  const std::span<const NodeId> hits(states_.hits.get(), states_.hit_count);
  const std::uint8_t* const letters_at = lexicon().letters_at.data();
  std::uint64_t* const seen = seen_.data();
  BoardScore total;
  for (const NodeId node : hits) {
    const auto letters = static_cast<std::uint8_t>(letters_at[node] * mark(seen, node));  // 0 for a repeat
    total.score += scorer_.for_length(letters);
    total.words += static_cast<std::int64_t>(scorer_.counts(letters));
  }
  for (const NodeId node : hits) seen[node / 64] = 0;
  return total;
}

void PathEngine::trace_hits(const CodedGrid& grid) {
  std::span<std::uint32_t> hits(states_.hits.get(), states_.hit_count);
  const bool every_path = board_.has_bonuses && !places_.empty();
  if (!every_path) {
    const std::uint8_t* const letters_at = lexicon().letters_at.data();
    std::size_t kept = 0;
    for (const std::uint32_t state : hits) {
      const NodeId node = states_.node[state];
      hits[kept] = state;
      kept += scorer_.counts(letters_at[node]) ? mark(seen_.data(), node) : 0;
    }
    hits = hits.first(kept);
    for (const std::uint32_t state : hits) seen_[states_.node[state] / 64] = 0;
  }

  finds_.clear();
  std::array<Cell, SmallBoard::kMostSpots + 1> cells;
  for (const std::uint32_t last : hits) {
    std::size_t first = cells.size();
    for (std::uint32_t state = last; state != States::kNoParent; state = states_.parent[state]) {
      const std::uint32_t spot = states_.spot[state] & States::kSpotMask;
      cells[first - 1] = board_.cell[spot];
      first -= static_cast<std::size_t>(spot < board_.cells);
    }
    const auto path = std::span(cells).subspan(first);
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
  for (const std::uint32_t index : finds_.sorted_order()) {
    const Find& find = finds_.list()[index];
    FoundWord& word = result.words.emplace_back();
    word.word = lexicon().spelling(find.word);
    word.points = find.points;
    word.length = find.letters;
    for (const Cell cell : finds_.path(find)) word.path.push_back(cell);
    result.score += find.points;
  }

  if (std::any_of(grid.cells.begin(), grid.cells.end(), [&](TileId id) { return (*grid.tiles)[id].wildcard; })) {
    Speller speller(lexicon());
    for (FoundWord& word : result.words) word.wildcards = wildcard_letters(grid, word.path, word.word, speller);
  }
  return result;
}

}  // namespace lexigrid::detail
