// A beam search, a place at a time. A guess is a run of cells so far; at each place it stays on its last letter, passes
// over nothing, or goes on to the next cell.
#include "picture/grid_lines.hpp"

#include <tuple>

namespace lexigrid::detail {
namespace {

constexpr std::size_t kLongestRun = 40;
constexpr std::size_t kBeam = 400;

struct RunSoFar {
  Cell start;
  std::size_t way = 0;  // settled by its second cell
  std::size_t count = 0;
  bool is_on_letter = false;
  float cost = 0;
  std::array<std::uint16_t, kLongestRun> places{};

  [[nodiscard]] Cell cell(std::size_t step) const { return start + kAround[way] * static_cast<int>(step); }
  [[nodiscard]] auto state() const { return std::tuple(start.row, start.col, way, count, is_on_letter); }
};

void keep_best(std::vector<RunSoFar>& runs) {
  std::sort(runs.begin(), runs.end(),
            [](const auto& a, const auto& b) { return std::pair(a.state(), a.cost) < std::pair(b.state(), b.cost); });
  runs.erase(std::unique(runs.begin(), runs.end(), [](auto& a, auto& b) { return a.state() == b.state(); }),
             runs.end());
  if (runs.size() <= kBeam) return;
  std::stable_sort(runs.begin(), runs.end(), [](const auto& a, const auto& b) { return a.cost < b.cost; });
  runs.resize(
      std::max(kBeam, static_cast<std::size_t>(how_many(runs, [&](auto& run) { return run.cost <= runs[0].cost; }))));
}

}  // namespace

GridLines::GridLines(const Transcript& grid, const LineReading& reading)
    : reading_(reading), labels_(grid.entries.box()) {
  std::vector<std::size_t> by_tile;
  by_tile.reserve(grid.tiles.size());
  for (const std::string& tile : grid.tiles) by_tile.push_back(reading.label_of(tile));
  for (const Cell cell : labels_.box().cells()) {
    const std::optional<std::size_t> tile = grid.entries[cell].tile;
    const std::size_t label = labels_[cell] = tile ? by_tile[*tile] : LineReading::kNothing;
    cells_by_label_.resize(std::max(cells_by_label_.size(), label + 1));
    if (label != LineReading::kNothing) cells_by_label_[label].push_back(cell);
  }
}

std::optional<Run> GridLines::match(const Spelling& print, std::size_t first, std::size_t last, float most) const {
  std::vector<RunSoFar> runs(1);
  for (std::size_t place = first; place < last && !runs.empty(); ++place) {
    const std::vector<float>& chances = print.chances[place];
    float nothing = chances[LineReading::kNothing];
    for (std::size_t label = 0; label < chances.size(); ++label)
      nothing += Sign{reading_.text_of(label)}.is_a_mark() ? chances[label] : 0;
    const float best = std::max(nothing, *greatest(chances));
    const auto cost_of = [&](float chance) { return std::log(best / (chance + 1e-9F)); };

    std::vector<RunSoFar> next;
    const auto offer = [&](RunSoFar run, float cost, bool is_on_letter) {
      run.cost += cost;
      run.is_on_letter = is_on_letter;
      if (run.cost < most) next.push_back(run);
    };
    const auto go_on = [&](RunSoFar run, std::size_t label) {
      run.places.at(run.count++) = static_cast<std::uint16_t>(place);
      offer(run, cost_of(chances[label]), true);
    };
    for (RunSoFar run : runs) {
      offer(run, cost_of(nothing), false);
      for (std::size_t label = 0; label < cells_by_label_.size() && run.count == 0; ++label) {
        if (run.cost + cost_of(chances[label]) >= most) continue;
        for (const Cell start : cells_by_label_[label]) run.start = start, go_on(run, label);
      }
      if (run.count == 0) continue;
      const std::size_t own = labels_[run.cell(run.count - 1)];
      if (run.is_on_letter) offer(run, cost_of(chances[own]), true);
      for (std::size_t ways = run.count == 1 ? kAround.size() : 1; ways > 0 && run.count < kLongestRun; --ways) {
        if (run.count == 1) run.way = ways - 1;
        const std::size_t label = labels_.get(run.cell(run.count), LineReading::kNothing);
        if (label != LineReading::kNothing && (label != own || !run.is_on_letter)) go_on(run, label);
      }
    }
    keep_best(next);
    runs = std::move(next);
  }
  std::erase_if(runs, [](const RunSoFar& run) { return run.count < 2; });
  if (runs.empty()) return {};
  const RunSoFar& best = *greatest(runs, [](const RunSoFar& run) { return -run.cost; });
  Run found{.cost = best.cost};
  for (std::size_t step = 0; step < best.count; ++step) {
    found.cells.push_back(best.cell(step));
    found.places.push_back(best.places[step]);
    const auto chance_at = [&](std::size_t place) {
      return print.chances[std::min(place, last - 1)][labels_[best.cell(step)]];
    };
    found.chance += std::max(chance_at(best.places[step]), chance_at(best.places[step] + 1U)) / real(best.count);
  }
  return found;
}

}  // namespace lexigrid::detail
