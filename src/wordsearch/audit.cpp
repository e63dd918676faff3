#include "wordsearch/audit.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "dictionary/blocking.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

/// The cells of a match, whichever way it reads: a stretch of one of the grid's lines.
struct Span {
  int axis = 0;  // N, NE, E or SE
  int line = 0;
  int first = 0;
  int last = 0;

  Span(const Match& match, int on_axis) : axis(on_axis) {
    const Cell start = match.start;
    const bool across = axis == static_cast<int>(Direction::E);
    line = across ? start.row : start.col + start.row * (axis == 0 ? 0 : 2 - axis);
    first = across ? std::min(start.col, match.end.col) : std::min(start.row, match.end.row);
    last = across ? std::max(start.col, match.end.col) : std::max(start.row, match.end.row);
  }

  explicit Span(const Match& match) : Span(match, static_cast<int>(match.direction) % 4) {}

  [[nodiscard]] auto key() const { return std::tuple(axis, line, first, last); }
  [[nodiscard]] bool in_line_with(const Span& other) const { return axis == other.axis && line == other.line; }
};

/// Tells which match of a listed word another match lies in.
class Cover {
 public:
  explicit Cover(const std::vector<Match>& matches) {
    for (const Match& match : matches) entries_.push_back({Span(match), &match});
    std::stable_sort(entries_.begin(), entries_.end(),
                     [](const Entry& a, const Entry& b) { return a.span.key() < b.span.key(); });
    for (std::size_t i = 1; i < entries_.size(); ++i) {
      const Entry& before = entries_[i - 1];
      Entry& entry = entries_[i];
      if (!before.span.in_line_with(entry.span) || before.span.last < entry.span.last) continue;
      entry.span.last = before.span.last;
      entry.match = before.match;
    }
  }

  /// A match that has all the cells of `inner`, and `more` (0 or 1) besides; or null.
  [[nodiscard]] const Match* around(const Match& inner, int more) const {
    for (int axis = 0; axis < 4; ++axis) {
      if (inner.start != inner.end && axis != Span(inner).axis) continue;
      const Span span(inner, axis);
      if (const Match* outer = reaching(span, span.first - more, span.last)) return outer;
      if (const Match* outer = reaching(span, span.first, span.last + more)) return outer;
    }
    return nullptr;
  }

 private:
  /// In order of their starts. `span.last` and `match` are those of the entry so far in its line that reaches furthest.
  struct Entry {
    Span span;
    const Match* match;
  };

  [[nodiscard]] const Match* reaching(const Span& line, int first, int last) const {
    const auto after = std::partition_point(entries_.begin(), entries_.end(), [&](const Entry& entry) {
      return std::tie(entry.span.axis, entry.span.line, entry.span.first) <= std::tie(line.axis, line.line, first);
    });
    if (after == entries_.begin()) return nullptr;
    const Entry& entry = *std::prev(after);
    return entry.span.in_line_with(line) && entry.span.last >= last ? entry.match : nullptr;
  }

  std::vector<Entry> entries_;
};

/// Where one listed word reads.
struct Sightings {
  std::vector<const Match*> own;   // a palindrome's two readings are one
  const Match* inside = nullptr;   // a longer word that holds it
  const Match* reverse = nullptr;  // the word that it spells backwards, itself perhaps
};

std::map<std::string_view, Sightings> sightings_of(const std::vector<Match>& matches, const Cover& cover) {
  std::map<std::string_view, Sightings> words;
  std::map<std::tuple<int, int, int, int>, const Match*> first_reading;
  for (const Match& match : matches) {
    Sightings& word = words[match.word];
    if (const Match* outer = cover.around(match, 1)) {
      word.inside = outer;
      continue;
    }
    const auto [first, is_new] = first_reading.try_emplace(Span(match).key(), &match);
    if (!is_new) {
      word.reverse = first->second;
      words[first->second->word].reverse = &match;
    }
    if (is_new || first->second->word != match.word) word.own.push_back(&match);
  }
  return words;
}

void find_repeats(const std::vector<Match>& matches, const Cover& cover, Audit& result) {
  constexpr std::size_t kMostNotes = 30;
  Messages notes;
  for (const auto& [word, seen] : sightings_of(matches, cover)) {
    const bool has_twin = seen.reverse != nullptr && seen.reverse->word != word;
    if (seen.own.size() > (has_twin ? 2U : 1U)) {
      for (const Match* match : seen.own) result.repeated.push_back(*match);
    }
    if (seen.inside != nullptr) {
      note(&notes, {"word-inside-word", Kind::remark}, "{} {} inside {}", quote(word),
           seen.own.empty() ? "reads only" : "also reads", quote(seen.inside->word));
    }
    if (has_twin && word < seen.reverse->word) {
      note(&notes, {"word-reverses-word", Kind::remark}, "{} is {} backwards, so each also reads in the other's place",
           quote(word), quote(seen.reverse->word));
    } else if (seen.reverse != nullptr && !has_twin) {
      note(&notes, {"palindrome", Kind::remark}, "{} is a palindrome, so it reads from both ends", quote(word));
    }
  }
  if (const std::size_t count = notes.size(); count > kMostNotes + 1) {
    notes.resize(kMostNotes);
    note(&notes, {"more-copies", Kind::remark}, "{} more copies of words cannot be avoided", count - kMostNotes);
  }
  add_notes(&result.messages, notes);
}

/// An audit is complete only if each of its searches is.
void note_if_cut_short(const LineSummary& search, Audit& result) {
  if (search.complete || !result.complete) return;
  result.complete = false;
  result.stop = search.stop;
}

void find_blocked(const Grid& grid, const Cover& cover, const AuditOptions& options, Runner* runner, Audit& result) {
  const Blocking& blocking = options.blocking;
  if (!blocking.built_in && blocking.more.empty()) return;
  LineSolver solver(detail::words_to_block(blocking.built_in, blocking.more, options.folding),
                    {.max_work = options.search.max_work});
  const auto keep_if_exposed = [&](const Match& match) {
    if (cover.around(match, 0) == nullptr) result.blocked.push_back(match);
  };
  note_if_cut_short(solver.for_each(grid, keep_if_exposed, runner), result);
}

}  // namespace

Audit detail::audit_lines(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options,
                          Runner* runner) {
  Audit result;
  LineResult everywhere;
  const std::vector<Match>* all_matches = &result.matches;
  if (!words.empty()) {
    const Dictionary listed = Dictionary::from_words(words, options.folding);
    LineOptions search = options.search;
    search.name_missing = true;
    static_cast<LineResult&>(result) = LineSolver(listed, search).solve(grid, runner);
    if (search.once || search.min_length > 1 || !search.directions.empty()) {
      everywhere = LineSolver(listed, {.max_work = search.max_work}).solve(grid, runner);
      note_if_cut_short(everywhere, result);
      all_matches = &everywhere.matches;
    }
  }
  const Cover cover(*all_matches);
  find_repeats(*all_matches, cover, result);
  find_blocked(grid, cover, options, runner, result);
  result.notes = sentences_of(result.messages);
  return result;
}

}  // namespace lexigrid
