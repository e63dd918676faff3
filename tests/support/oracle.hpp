// Plain, slow solvers on strings, to check the real ones against. They share no code with the library.
#pragma once

#include <algorithm>
#include <compare>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace lexigrid::testing {

/// A word or a tile as its letters. A hole has none, and a wildcard is the one letter "?".
using Letters = std::vector<std::string>;
using Rows = std::vector<std::vector<Letters>>;

inline std::string joined(const Letters& letters) {
  std::string text;
  for (const std::string& letter : letters) text += letter;
  return text;
}

/// The grid on one line, with every tile in brackets.
inline std::string text_of(const Rows& rows) {
  std::string text;
  for (const auto& row : rows) {
    for (const Letters& tile : row) text += tile.empty() ? "." : "[" + joined(tile) + "]";
    text += '/';
  }
  return text;
}

inline const Letters* tile_at(const Rows& rows, int row, int col) {
  if (row < 0 || col < 0 || row >= std::ssize(rows) || col >= std::ssize(rows[0])) return nullptr;
  return &rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(col)];
}

inline bool tile_fits(const Letters* tile, const Letters& word, std::size_t at) {
  if (tile == nullptr || tile->empty() || at + tile->size() > word.size()) return false;
  return tile->front() == "?" || std::equal(tile->begin(), tile->end(), word.begin() + static_cast<std::ptrdiff_t>(at));
}

inline bool can_trace(const Rows& rows, const Letters& word, std::size_t at, int row, int col,
                      std::vector<const Letters*>& used) {
  const Letters* const tile = tile_at(rows, row, col);
  if (!tile_fits(tile, word, at) || std::count(used.begin(), used.end(), tile) != 0) return false;
  if (at + tile->size() == word.size()) return true;
  used.push_back(tile);
  bool found = false;
  for (int step = 0; step < 9 && !found; ++step) {
    found = can_trace(rows, word, at + tile->size(), row + step / 3 - 1, col + step % 3 - 1, used);
  }
  used.pop_back();
  return found;
}

inline std::set<std::string> boggle_words(const Rows& rows, const std::vector<Letters>& words, int min_length) {
  std::set<std::string> found;
  std::vector<const Letters*> used;
  for (const Letters& word : words) {
    bool traced = false;
    for (int row = 0; row < std::ssize(rows) && std::ssize(word) >= min_length; ++row) {
      for (int col = 0; col < std::ssize(rows[0]); ++col) traced = traced || can_trace(rows, word, 0, row, col, used);
    }
    if (traced) found.insert(joined(word));
  }
  return found;
}

/// What a tile multiplies its letters by, and the word.
struct Factors {
  int letter = 1;
  int word = 1;
};

/// A board for Ruzzle, which gives a word the points of its best path.
struct BonusBoard {
  Rows rows;
  std::vector<Factors> factors;  ///< Row by row.

  /// `bonus` is as it is written: "", ":dl", ":tl", ":dw" or ":tw".
  void add(Letters tile, const std::string& bonus, bool starts_a_row) {
    if (starts_a_row) rows.emplace_back();
    const int factor = bonus.empty() ? 1 : bonus[1] == 'd' ? 2 : 3;
    factors.push_back(bonus.ends_with('w') ? Factors{1, factor} : Factors{factor, 1});
    if (starts_a_row && !text.empty()) text += '/';
    text += tile.empty() ? "." : "[" + joined(tile) + bonus + "]";
    rows.back().push_back(std::move(tile));
  }

  /// Each word that can be traced, with its points.
  [[nodiscard]] std::map<std::string, long> points(const std::vector<Letters>& words, int min_length) const {
    std::map<std::string, long> found;
    std::vector<bool> used(factors.size());
    const auto cols = static_cast<int>(rows[0].size());
    for (const Letters& word : words) {
      long best = 0;
      for (int cell = 0; cell < std::ssize(factors) && std::ssize(word) >= min_length; ++cell)
        best = std::max(best, best_from(word, 0, cell / cols, cell % cols, {0, 1}, used));
      if (best > 0) found[joined(word)] = best + 5 * std::max<long>(std::ssize(word) - 4, 0);
    }
    return found;
  }

  std::string text;  ///< On one line, less its last slash.

 private:
  struct Tally {
    long sum;
    long factor;
  };

  static int value_of(const std::string& letter) {
    static const std::map<int, std::string> letter_values{{2, "du"}, {3, "gm"}, {4, "bcfhpvwy"},
                                                          {5, "k"},  {8, "xz"}, {10, "jq"}};
    for (const auto& [value, letters] : letter_values) {
      if (letters.find(letter) != std::string::npos) return value;
    }
    return 1;
  }

  long best_from(const Letters& word, std::size_t at, int row, int col, Tally tally, std::vector<bool>& used) const {
    const Letters* const tile = tile_at(rows, row, col);
    if (!tile_fits(tile, word, at)) return 0;
    const std::size_t cell = static_cast<std::size_t>(row) * rows[0].size() + static_cast<std::size_t>(col);
    if (used[cell]) return 0;
    for (std::size_t letter = 0; letter < tile->size(); ++letter)
      tally.sum += factors[cell].letter * value_of(word[at++]);
    tally.factor *= factors[cell].word;
    if (at == word.size()) return tally.sum * tally.factor;
    used[cell] = true;
    long best = 0;
    for (int step = 0; step < 9; ++step)
      best = std::max(best, best_from(word, at, row + step / 3 - 1, col + step % 3 - 1, tally, used));
    used[cell] = false;
    return best;
  }
};

struct PlainMatch {
  int row, col, direction, length;
  std::string word;
  int end_row, end_col;

  friend std::strong_ordering operator<=>(const PlainMatch&, const PlainMatch&) = default;
};

/// In output order.
inline std::vector<PlainMatch> line_matches(const Rows& rows, const std::vector<Letters>& words, int min_length) {
  const std::vector<std::pair<int, int>> compass{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}};
  constexpr int kEast = 2;
  std::set<PlainMatch> found;
  const auto cols = static_cast<int>(rows[0].size());
  for (int start = 0; start < std::ssize(rows) * cols; ++start) {
    for (int direction = 0; direction < 8; ++direction) {
      const auto [down, right] = compass[static_cast<std::size_t>(direction)];
      for (const Letters& word : words) {
        int row = start / cols;
        int col = start % cols;
        std::size_t at = 0;
        int tiles = 0;
        for (; tile_fits(tile_at(rows, row, col), word, at); row += down, col += right, ++tiles)
          at += tile_at(rows, row, col)->size();
        if (at < word.size() || std::ssize(word) < min_length || (tiles == 1 && direction != kEast)) continue;
        found.insert({start / cols, start % cols, direction, static_cast<int>(word.size()), joined(word), row - down,
                      col - right});
      }
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace lexigrid::testing
