// A plain check of a puzzle's guarantees that shares no code with the maker or the audit.
#pragma once

#include <algorithm>
#include <cctype>
#include <set>

#include "support/helpers.hpp"

namespace lexigrid::testing {

using Cells = std::set<std::pair<int, int>>;

inline Cells cells_of(const Match& match) {
  const auto toward = [](int from, int to) { return from + static_cast<int>(from < to) - static_cast<int>(from > to); };
  Cells cells{{match.end.row, match.end.col}};
  for (Cell at = match.start; at != match.end; at = {toward(at.row, match.end.row), toward(at.col, match.end.col)}) {
    cells.emplace(at.row, at.col);
  }
  return cells;
}

inline Cells cells_in_key(const Puzzle& puzzle) {
  Cells cells;
  for (const Match& match : puzzle.matches) cells.merge(cells_of(match));
  return cells;
}

/// The letters that no word uses, row by row.
inline std::string leftovers(const Puzzle& puzzle) {
  const Cells used = cells_in_key(puzzle);
  std::string letters;
  for (int row = 0; row < puzzle.grid.rows(); ++row) {
    for (int col = 0; col < puzzle.grid.cols(); ++col) {
      const Tile tile = puzzle.grid.at({row, col});
      if (!used.contains({row, col}) && tile.kind != Tile::Kind::hole) letters += tile.text;
    }
  }
  return letters;
}

/// As shown, in capitals unless the puzzle asked otherwise.
inline std::vector<std::string> rows_of(const Puzzle& puzzle) {
  std::vector<std::string> rows;
  for (int row = 0; row < puzzle.grid.rows(); ++row) {
    rows.emplace_back();
    for (int col = 0; col < puzzle.grid.cols(); ++col) rows.back() += puzzle.grid.at({row, col}).text;
  }
  return rows;
}

/// Every line of cells in which a word of ASCII letters reads. `rows` are in capitals.
inline std::set<Cells> readings(const std::vector<std::string>& rows, std::string word) {
  std::erase_if(word, [](unsigned char c) { return std::isalnum(c) == 0; });
  for (char& c : word) c = static_cast<char>(std::toupper(c));
  const auto cols = static_cast<int>(rows[0].size());
  const auto letter = [&](int row, int col) {
    const bool inside = row >= 0 && row < std::ssize(rows) && col >= 0 && col < cols;
    return inside ? rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(col)] : '.';
  };
  std::set<Cells> found;
  for (int start = 0; start < std::ssize(rows) * cols; ++start) {
    if (letter(start / cols, start % cols) != word[0]) continue;
    for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) {
      Cells cells;
      for (int row = start / cols, col = start % cols;
           cells.size() < word.size() && letter(row, col) == word[cells.size()];
           row += way / 3 - 1, col += way % 3 - 1) {
        cells.emplace(row, col);
      }
      if (cells.size() == word.size()) found.insert(cells);
    }
  }
  return found;
}

/// Each word of the key reads in a spot of its own, and neither they nor `unwanted` read anywhere but inside a spot.
inline void expect_sound(const Puzzle& puzzle, std::vector<std::string> unwanted = {}) {
  SCOPED_TRACE(puzzle.grid.to_string());
  const std::vector<std::string> rows = rows_of(puzzle);
  std::vector<Cells> spots;
  for (const Match& match : puzzle.matches) {
    spots.push_back(cells_of(match));
    unwanted.push_back(match.word);
  }
  const auto spots_around = [&](const Cells& cells) {
    return std::count_if(spots.begin(), spots.end(), [&](const Cells& spot) {
      return std::includes(spot.begin(), spot.end(), cells.begin(), cells.end());
    });
  };
  for (const Match& match : puzzle.matches) {
    EXPECT_TRUE(readings(rows, match.word).contains(cells_of(match))) << match.word << " is not where the key says";
    EXPECT_EQ(spots_around(cells_of(match)), 1) << match.word << " has no spot of its own";
  }
  for (const std::string& word : unwanted) {
    for (const Cells& cells : readings(rows, word)) EXPECT_GT(spots_around(cells), 0) << word << " reads by accident";
  }
}

/// Everyday words of 4 to 10 letters: the same ones for the same `offset`.
inline std::vector<std::string> some_words(std::size_t count, std::size_t offset = 0) {
  const Dictionary english = Dictionary::common_english();
  std::vector<std::string> words;
  for (std::size_t index = offset; words.size() < count; index += 7919) {
    const std::string word(english.word(index % english.size()));
    if (word.size() >= 4 && word.size() <= 10) words.push_back(word);
  }
  return words;
}

}  // namespace lexigrid::testing
