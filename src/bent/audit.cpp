#include "bent/audit.hpp"

#include <map>
#include <set>

#include "dictionary/blocking.hpp"
#include "grid/access.hpp"
#include "language/folding.hpp"
#include "lexigrid/boggle.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

/// A word on one set of cells, in whatever order.
struct Trail {
  Match match;
  std::vector<std::string> letters;
  std::set<std::size_t> cells;

  Trail(Match found, Size size, LetterFolder& folder) : match(std::move(found)), letters(folder.letters(match.word)) {
    for (const Cell cell : match.cells()) cells.insert(index_of(cell, size));
  }

  /// Whether the other's letters run through this word, either way, on this word's cells. No maker can avoid that.
  [[nodiscard]] bool holds(const Trail& inner) const {
    const auto runs_from = [&](const auto& first, const auto& last) {
      return std::search(letters.begin(), letters.end(), first, last) != letters.end();
    };
    return std::includes(cells.begin(), cells.end(), inner.cells.begin(), inner.cells.end()) &&
           (runs_from(inner.letters.begin(), inner.letters.end()) ||
            runs_from(inner.letters.rbegin(), inner.letters.rend()));
  }
};

class BentAudit {
 public:
  BentAudit(Grid grid, Neighbours neighbours, const AuditOptions& options, Runner* runner)
      : grid_(std::move(grid)), options_(options), runner_(runner), folder_(options.folding) {
    grid_.set_topology({neighbours});
  }

  Audit run(const std::vector<std::string>& words) {
    if (!words.empty()) find_trails(Dictionary::from_words(words, options_.folding));
    for (std::size_t first = 0, last = 0; first < trails_.size(); first = last) {
      while (last < trails_.size() && trails_[last].match.word == trails_[first].match.word) ++last;
      judge(std::span(trails_).subspan(first, last - first));
    }
    find_blocked();
    result_.count = result_.matches.size();
    result_.notes = sentences_of(result_.messages);
    return std::move(result_);
  }

 private:
  void find_trails(const Dictionary& listed) {
    const BoggleOptions solving{.rules = {.q_is_qu = false},
                                .min_length = 1,
                                .name_missing = true,
                                .max_work = options_.search.max_work,
                                .all_paths = true};
    BoggleResult found = BoggleSolver(listed, solving).solve(grid_, runner_);
    result_.missing = std::move(found.missing);
    if (!found.complete) result_.complete = false, result_.stop = found.stop;
    for (std::size_t word = 0; word < found.words.size(); ++word) {
      std::set<std::set<std::size_t>> met;
      for (const Path& path : found.paths[word]) {
        Trail trail(Match::along(found.words[word].word, {path.begin(), path.end()}, found.words[word].length),
                    grid_.size(), folder_);
        if (!met.insert(trail.cells).second) continue;
        for (const std::size_t cell : trail.cells) through_.emplace(cell, trails_.size());
        trails_.push_back(std::move(trail));
        if (met.size() == kMostPlaces) break;
      }
    }
  }

  /// The longest other word that holds this one; or null.
  [[nodiscard]] const Trail* holder_of(const Trail& inner) const {
    const Trail* holder = nullptr;
    for (auto [at, end] = through_.equal_range(*inner.cells.begin()); at != end; ++at) {
      const Trail& outer = trails_[at->second];
      const bool is_longer = holder == nullptr || outer.cells.size() > holder->cells.size();
      if (&outer != &inner && is_longer && outer.holds(inner)) holder = &outer;
    }
    return holder;
  }

  /// These are all of one word's.
  void judge(std::span<const Trail> trails) {
    const std::string& word = trails[0].match.word;
    std::vector<Match> own;
    const Trail* longer = nullptr;
    const Trail* twin = nullptr;
    for (const Trail& trail : trails) {
      const Trail* const holder = holder_of(trail);
      const bool is_inside = holder != nullptr && holder->cells.size() > trail.cells.size();
      if (holder != nullptr) (is_inside ? longer : twin) = holder;
      if (!is_inside) own.push_back(trail.match);
    }
    if (longer != nullptr) {
      note(&result_.messages, {"word-inside-word", Kind::remark}, "{} {} inside {}", quote(word),
           own.empty() ? "reads only" : "also reads", quote(longer->match.word));
    }
    if (twin != nullptr && word < twin->match.word) {
      note(&result_.messages, {"word-reverses-word", Kind::remark},
           "{} is {} backwards, so each also reads in the other's place", quote(word), quote(twin->match.word));
    }
    if (own.empty()) own.push_back(trails[0].match);
    result_.matches.insert(result_.matches.end(), own.begin(), own.end());
    if (own.size() > (twin != nullptr ? 2U : 1U))
      result_.repeated.insert(result_.repeated.end(), own.begin(), own.end());
  }

  void find_blocked() {
    const Blocking& blocking = options_.blocking;
    if (!blocking.built_in && blocking.more.empty()) return;
    LineSolver solver(words_to_block(blocking.built_in, blocking.more, options_.folding),
                      {.max_work = options_.search.max_work});
    const auto keep_if_exposed = [&](const Match& match) {
      if (holder_of(Trail(match, grid_.size(), folder_)) == nullptr) result_.blocked.push_back(match);
    };
    const LineSummary search = solver.for_each(grid_, keep_if_exposed, runner_);
    if (!search.complete && result_.complete) result_.complete = false, result_.stop = search.stop;
  }

  static constexpr std::size_t kMostPlaces = 100;  // of one word

  Grid grid_;
  const AuditOptions& options_;
  Runner* runner_;
  LetterFolder folder_;
  std::vector<Trail> trails_;                        // a word's are together
  std::multimap<std::size_t, std::size_t> through_;  // from each cell to its trails
  Audit result_;
};

}  // namespace

Audit audit_snakes(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options,
                   Runner* runner) {
  return BentAudit(grid, Neighbours::four, options, runner).run(words);
}

Audit audit_strands(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options,
                    Runner* runner) {
  Audit result = BentAudit(grid, Neighbours::eight, options, runner).run(words);
  if (words.empty() || !result.complete || !result.repeated.empty()) return result;
  std::set<std::set<std::size_t>> places;  // a word and its reverse have the same two
  LetterFolder folder(options.folding);
  for (const Match& match : result.matches) places.insert(Trail(match, grid.size(), folder).cells);
  std::vector<int> uses(cell_count(grid.size()));
  for (const std::set<std::size_t>& cells : places) {
    for (const std::size_t cell : cells) ++uses[cell];
  }
  for (std::size_t index = 0; index < uses.size(); ++index) {
    const Cell cell = cell_at(index, grid.size());
    if (uses[index] != 1 && grid.at(cell).kind != Tile::Kind::hole) result.uncovered.push_back(cell);
  }
  return result;
}

AuditOptions audit_options_for(const PuzzleOptions& options) {
  return {{.max_work = 200'000'000}, options.blocking, options.folding, options.kind};
}

}  // namespace lexigrid::detail
