// Any weave is laid first. Then a word that can be traced elsewhere is laid again with a few others, and the change is
// kept unless more such words come of it, until there are none.
#include "bent/strands/make.hpp"

#include <numeric>

#include "bent/audit.hpp"
#include "bent/strands/fit.hpp"
#include "bent/strands/weave.hpp"
#include "text/strings.hpp"
#include "wordsearch/maker/draft.hpp"

namespace lexigrid::detail::strands {
namespace {

using maker::Recipe;

class Weaver {
 public:
  Weaver(const Recipe& recipe, const PuzzleOptions& options, Meter& meter)
      : recipe_(recipe),
        options_(options),
        random_(options.seed),
        fit_(fit_for(recipe, options, random_)),
        meter_(meter) {
    for (std::size_t word = 0; word < fit_.words.size(); ++word) {
      const std::vector<maker::Letter>& own = word_at(word).letters;
      lengths_.push_back(word_at(word).length());
      std::vector<std::size_t>& holders = holders_.emplace_back();
      for (std::size_t other = 0; other < fit_.words.size(); ++other) {
        const std::string outer = as_matched(word_at(other).letters.begin(), word_at(other).letters.end());
        if (outer.find(as_matched(own.begin(), own.end())) != std::string::npos ||
            outer.find(as_matched(own.rbegin(), own.rend())) != std::string::npos)
          holders.push_back(other);
      }
    }
  }

  Puzzle make() {
    const std::uint64_t limit = meter_.steps() + 2 * maker::kFullSearch;
    std::vector<std::size_t> all(lengths_.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::size_t> worst;
    while (meter_.within(limit)) {
      Weave weave(fit_.tray, lengths_, random_, meter_);
      if (!weave.lay_again(all)) continue;
      const std::vector<std::size_t> left = untangle(weave);
      if (!left.empty()) {
        worst = left;
      } else if (std::optional<Puzzle> puzzle = audited(weave)) {
        return std::move(*puzzle);
      }
    }
    throw NoPuzzle(worst.empty()
                       ? compose({"no-puzzle", Kind::unmet},
                                 "found no way to cover the board with these words, and no blocked word in a line; "
                                 "change a word, or the {}",
                                 option("size"))
                       : compose({"no-puzzle", Kind::unmet},
                                 "however the words were laid, {} could be traced in a second place; change a word",
                                 quote(word_at(worst[0]).text)));
  }

 private:
  [[nodiscard]] const maker::Word& word_at(std::size_t word) const { return recipe_.words[fit_.words[word]]; }

  /// Each letter's codes, and a mark between them: a final sigma matches any other.
  [[nodiscard]] std::string as_matched(auto letter, const auto& end) const {
    std::string codes(1, static_cast<char>(kWall));
    for (; letter != end; ++letter) codes.append(recipe_.codes[*letter]) += static_cast<char>(kWall);
    return codes;
  }

  [[nodiscard]] maker::Draft draft_of(const Weave& weave) const {
    const Size size = fit_.tray.size();
    maker::Draft draft{size, std::vector(cell_count(size), maker::kHole)};
    draft.places.resize(recipe_.words.size());
    for (std::size_t word = 0; word < lengths_.size(); ++word) {
      std::vector<Cell> path;
      for (const Place place : weave.paths[word]) {
        draft.letters[place] = word_at(word).letters[path.size()];
        path.push_back(cell_at(place, size));
      }
      draft.places[fit_.words[word]] = Match::along(word_at(word).text, std::move(path), 0);
    }
    return draft;
  }

  /// The words that can be traced on other cells than their own, or those of a word that holds them.
  std::vector<std::size_t> ambiguous_in(const Weave& weave) {
    std::vector<CellSet> cells_of(lengths_.size());
    std::vector<std::pair<Place, const Codes*>> tiles;
    for (std::size_t word = 0; word < lengths_.size(); ++word) {
      for (std::size_t step = 0; step < weave.paths[word].size(); ++step) {
        cells_of[word] |= only(weave.paths[word][step]);
        tiles.emplace_back(weave.paths[word][step], &recipe_.codes[word_at(word).letters[step]]);
      }
    }
    Links alike{};
    for (const auto& one : tiles) {
      for (const auto& other : tiles) alike[one.first] |= *one.second == *other.second ? only(other.first) : 0;
    }
    meter_.add(2 * tiles.size() * tiles.size());
    std::vector<std::size_t> words;
    for (std::size_t word = 0; word < lengths_.size(); ++word) {
      std::vector<CellSet> excused;
      for (const std::size_t holder : holders_[word]) excused.push_back(cells_of[holder]);
      if (fit_.tray.reads_elsewhere(weave.paths[word], alike, meter_, excused)) words.push_back(word);
    }
    return words;
  }

  /// Returns the words that are still ambiguous.
  std::vector<std::size_t> untangle(Weave& weave) {
    constexpr int kMoves = 300;
    std::vector<std::size_t> ambiguous = ambiguous_in(weave);
    for (int move = 0; move < kMoves && !ambiguous.empty() && !meter_.stopped(); ++move) {
      std::vector<std::size_t> words{ambiguous[random_.below(ambiguous.size())]};
      for (std::size_t more = random_.below(4); more > 0; --more) words.push_back(random_.below(lengths_.size()));
      Weave changed = weave;
      if (!changed.lay_again(maker::distinct(std::move(words)))) continue;
      std::vector<std::size_t> now = ambiguous_in(changed);
      if (now.size() <= ambiguous.size()) weave = std::move(changed), ambiguous = std::move(now);
    }
    return ambiguous;
  }

  std::optional<Puzzle> audited(const Weave& weave) {
    const maker::Draft draft = draft_of(weave);
    Puzzle puzzle = draft.finish(recipe_, options_);
    std::vector<std::string> words;
    words.reserve(fit_.words.size());
    for (const std::size_t word : fit_.words) words.push_back(recipe_.words[word].text);
    const Audit found = audit_strands(puzzle.grid, words, audit_options_for(options_), &meter_.budget());
    meter_.add(found.complete ? 1'000'000 : maker::kFullSearch / 2);
    if (!found.passed()) return {};
    add_notes(&puzzle.messages, fit_.notes);
    add_notes(&puzzle.messages, found.messages);
    const auto is_spangram = [&](const Match& match) { return match.start == cell_at(weave.paths[0][0], draft.size); };
    puzzle.spangram = std::find_if(puzzle.matches.begin(), puzzle.matches.end(), is_spangram) - puzzle.matches.begin();
    puzzle.blanks = options_.level != Level::easy;
    return puzzle;
  }

  const Recipe& recipe_;
  const PuzzleOptions& options_;
  Random random_;
  Fit fit_;
  Meter& meter_;
  std::vector<int> lengths_;
  std::vector<std::vector<std::size_t>> holders_;  // by word: those that have its letters in a run, either way
};

}  // namespace

Puzzle make_strands(const Recipe& recipe, const PuzzleOptions& options, Meter& meter) {
  return Weaver(recipe, options, meter).make();
}

}  // namespace lexigrid::detail::strands
