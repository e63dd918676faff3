// Random grids and lists, through every kernel, against the plain solvers. CMake fixes the seed.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <numeric>

#include "grid/plain_board.hpp"
#include "report/writer.hpp"
#include "support/helpers.hpp"
#include "support/kernels.hpp"

namespace lexigrid::testing {
namespace {

int pick(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }

template <class Item>
Item one_of(const std::vector<Item>& items) {
  return items[static_cast<std::size_t>(pick(0, static_cast<int>(items.size()) - 1))];
}

std::string ideograph(int index) {
  std::string letter;
  detail::append_code_point(letter, static_cast<char32_t>(0x4E00 + index));
  return letter;
}

struct Trial {
  Rows rows;
  std::vector<Letters> words;
  std::vector<std::string> entries;
  int min_length = pick(1, 4);

  Trial(Size size, int shortest_word) {
    const Letters letters{"a", "b", "c", "d", "é", ideograph(0), ideograph(999)};
    const auto run_of = [&](int length) {
      Letters run;
      for (int i = 0; i < length; ++i) run.push_back(one_of(letters));
      return run;
    };
    // Each kind of unusual tile is in only some grids, so that the fast kernels get their turn.
    const bool long_tiles = pick(0, 2) == 0;
    const bool wildcards = pick(0, 4) == 0;
    for (int cell = 0; cell < size.rows * size.cols; ++cell) {
      if (cell % size.cols == 0) rows.emplace_back();
      const int kind = pick(0, 15);
      rows.back().push_back(kind == 0                ? Letters{}
                            : kind == 1 && wildcards ? Letters{"?"}
                                                     : run_of(kind > 13 && long_tiles ? pick(2, 3) : 1));
    }
    for (int count = pick(1, 150); count > 0; --count)
      entries.push_back(joined(words.emplace_back(run_of(pick(shortest_word, 7)))));

    // Commoner letters push the grid's own out to two, three or four codes each. Their words are too long to be found.
    const int crowd = one_of<int>({0, 0, 0, 23, 24, 40, 100, 950});
    for (int letter = 1; letter <= crowd; ++letter)
      entries.push_back(repeated(ideograph(letter), letter < 40 ? 100 : 30));
  }
};

TEST(Property, EveryBoggleKernelFindsWhatThePlainSolverDoes) {
  EXPECT_TRUE(rc::check([] {
    // Either side of 32 cells (narrow sets) and 64 (small boards).
    const Trial puzzle(
        one_of<Size>(
            {{1, 1}, {2, 2}, {4, 4}, {5, 5}, {32, 1}, {4, 8}, {3, 11}, {6, 6}, {8, 8}, {1, 64}, {5, 13}, {9, 10}}),
        1);
    const Dictionary dictionary = Dictionary::from_words(puzzle.entries);
    const Grid board = Grid::parse(text_of(puzzle.rows));
    const std::set<std::string> expected = boggle_words(puzzle.rows, puzzle.words, puzzle.min_length);
    std::map<detail::PathKernel, std::vector<FoundWord>> first_answers;  // every instruction set has the same paths
    for (const auto& choice : path_kernels()) {
      RC_LOG() << choice.name << ' ' << board.to_string() << '\n';
      detail::PathEngine engine(dictionary, {.min_length = puzzle.min_length}, choice.kernel, choice.isa);
      const BoggleResult result = engine.solve(engine.code(board));
      RC_ASSERT(engine.score(engine.code(board)).score == result.score);
      RC_ASSERT(engine.score(engine.code(board)).words == std::ssize(result.words));
      std::vector<std::string> found;
      for (const FoundWord& word : result.words) {
        RC_ASSERT(path_spells(puzzle.rows, word));
        found.push_back(word.word);
      }
      const auto same_path = [](const FoundWord& a, const FoundWord& b) { return a.path == b.path; };
      const std::vector<FoundWord>& first = first_answers.try_emplace(choice.kernel, result.words).first->second;
      RC_ASSERT(std::equal(first.begin(), first.end(), result.words.begin(), result.words.end(), same_path));
      RC_ASSERT(found == std::vector(expected.begin(), expected.end()));
    }
  }));
}

TEST(Property, EveryLineKernelFindsWhatThePlainSolverDoes) {
  EXPECT_TRUE(rc::check([] {
    const Trial puzzle(one_of<Size>({{1, 1}, {1, 40}, {33, 1}, {2, 3}, {7, 7}, {8, 31}, {8, 32}, {3, 100}}),
                       pick(1, 3));
    const Dictionary dictionary = Dictionary::from_words(puzzle.entries);
    const Grid grid = Grid::parse(text_of(puzzle.rows));
    const std::vector<PlainMatch> expected = line_matches(puzzle.rows, puzzle.words, puzzle.min_length);
    for (const auto& choice : line_kernels()) {
      RC_LOG() << choice.name << ' ' << grid.to_string() << '\n';
      const std::vector<Match> matches = matches_by(choice, dictionary, grid, {.min_length = puzzle.min_length});
      RC_ASSERT(plain(matches) == expected);
    }
  }));
}

TEST(Property, EveryKernelGivesAWordItsBestPath) {
  EXPECT_TRUE(rc::check([] {
    const Size size = one_of<Size>({{3, 4}, {6, 6}, {7, 10}, {20, 20}});
    const bool wildcards = pick(0, 2) == 0;
    const int cells_a_bonus = size.rows < 20 ? one_of<int>({1, 10}) : 200;  // so few are swept apart
    BonusBoard board;
    for (int cell = 0; cell < size.rows * size.cols; ++cell) {
      const Letters tile = one_of<Letters>({{"a"}, {"b"}, {"k"}, {"é"}, {"a", "b"}});
      const std::string bonus = pick(1, cells_a_bonus) > 1 ? "" : one_of<std::string>({"", ":dl", ":tl", ":dw", ":tw"});
      board.add(wildcards && cell % 13 == 5 ? Letters{"?"} : tile, bonus, cell % size.cols == 0);
    }
    const std::vector<Letters> words{
        {"a", "b"}, {"k", "é", "b"}, {"a", "b", "b", "a"}, {"b", "a", "k", "k", "a"}, {"a", "b", "k", "a", "b", "é"}};
    const Dictionary dictionary = Dictionary::from_words({"ab", "kéb", "abba", "bakka", "abkabé"});
    const Grid grid = Grid::parse(board.text);
    const auto expected = board.points(words, 2);
    for (const auto& choice : path_kernels()) {
      RC_LOG() << choice.name << ' ' << board.text << '\n';
      detail::PathEngine engine(dictionary, {.rules = Rules::named("ruzzle")}, choice.kernel, choice.isa);
      std::map<std::string, long> points;
      for (const FoundWord& word : engine.solve(engine.code(grid)).words) points[word.word] = word.points;
      RC_ASSERT(points == expected);
      const auto add = [](long sum, const auto& word) { return sum + word.second; };
      RC_ASSERT(engine.score(engine.code(grid)).score == std::accumulate(points.begin(), points.end(), 0L, add));
    }
  }));
}

/// A grid of letters, as some program or person might write it out.
struct Drawing {
  std::string before, after;         ///< The whole.
  std::string open, between, close;  ///< Each row.
  bool numbers_rows = false;
  bool numbers_columns = false;

  [[nodiscard]] std::string of(const std::vector<Letters>& rows) const {
    std::string text = before;
    if (numbers_columns) {
      text += open + (numbers_rows ? " " + between : "");
      for (std::size_t col = 1; col <= rows[0].size(); ++col)
        text += std::to_string(col) + (col < rows[0].size() ? between : close + '\n');
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
      text += open + (numbers_rows ? std::to_string(row + 1) + between : "");
      for (const std::string& cell : rows[row]) text += cell + (&cell != &rows[row].back() ? between : close + '\n');
    }
    return text + after;
  }
};

TEST(Property, AGridReadsTheSameHoweverItIsDrawn) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Letters> rows(static_cast<std::size_t>(pick(3, 12)), Letters(static_cast<std::size_t>(pick(3, 12))));
    for (Letters& row : rows)
      std::generate(row.begin(), row.end(), [] { return one_of<std::string>({"A", "B", "C", "É", "Ж"}); });
    Drawing drawing = one_of<Drawing>({{"", "", "", " ", ""},
                                       {"", "", "", ",", ""},
                                       {"", "", "", "\t", "\r"},
                                       {"", "", "| ", " | ", " |"},
                                       {"+------+\n", "+------+\n", "| ", " ", " |"},
                                       {"┌──┬──┐\n", "└──┴──┘\n", "│ ", " │ ", " │"},
                                       {"grid = [\n", "]\n", "  ['", "', '", "'],"},
                                       {"[", "]", "\"", "", "\","}});
    if (drawing.before.find('[') == std::string::npos) {
      drawing.numbers_rows = pick(0, 1) == 1;
      drawing.numbers_columns = pick(0, 1) == 1;
    }
    RC_LOG() << drawing.of(rows);
    RC_ASSERT(Grid::parse(drawing.of(rows)) == Grid::from_tiles(rows));
  }));
}

TEST(Property, TheShortCutForABoardReadsItAsTheWholeReaderDoes) {
  EXPECT_TRUE(rc::check([] {
    const std::vector<std::string> all{"a",      "Q",      "u",   "?",   "ж",     "Ж",      "é",   "ש", "ß",  "[th]",
                                       "[e:dl]", "[?:tw]", "[q]", "[.]", "[ing]", "[abcd]", "[1]", "[", ":dl"};
    std::vector<std::string> tiles;
    for (int kinds = pick(1, 5); kinds > 0; --kinds) tiles.push_back(one_of(all));
    const int cols = pick(1, 4);
    const std::string row_end = pick(0, 1) == 0 ? "/" : "";
    std::string text;
    for (int cell = cols * pick(1, 4); cell-- > 0;) text += one_of(tiles) + (cell % cols == 0 ? row_end : "");

    const GridOptions options = pick(0, 1) == 0 ? GridOptions{} : Rules().grid_options();
    const std::optional<Grid> quick = detail::read_plain_board(text, options);
    RC_PRE(quick.has_value());
    RC_LOG() << text;
    const GridFile whole = GridFile::parse(text + '\n', options);
    RC_ASSERT(whole.grid == quick);
    RC_ASSERT(whole.notes.empty());
  }));
}

TEST(Property, WhatReadPrintsHasTheSameWords) {
  EXPECT_TRUE(rc::check([] {
    GridFile file{.grid = Grid::parse(one_of<std::string>({"abc/def", "abc/", "a/b/c", "123/456", "[th]./?[a:dl]"}))};
    for (int count = pick(1, 5); count > 0; --count) {
      file.words.push_back(one_of<std::string>({"cat", "abc", "ice cream", "one two three four", "Apollo 11", "7 Up",
                                                "1. a", "a, b", "say \"hi\"", "#tag", "Key: C", "\"open", "shut\"",
                                                "word", "bells (2)", "- x", "'tis'"}));
    }
    for (const Format format : {Format::text, Format::json}) {
      std::string printed;
      write_report([&](std::string_view piece) { printed += piece; }, file, {.format = format});
      RC_LOG() << printed;
      const GridFile again = GridFile::parse(printed);
      RC_ASSERT(again.grid == file.grid);
      RC_ASSERT(again.words == file.words);
    }
  }));
}

TEST(Property, APrintedGridReadsBackTheSameInEveryFormat) {
  EXPECT_TRUE(rc::check([] {
    const std::vector<std::string> all{"a", "Q",    "u",    "Qu", "th", "ing", "words", "1", "2", "12", ".",
                                       "?", "a:dl", "?:tw", "É",  "ß",  "ı",   "字",    "क्", "क", "ש"};
    std::vector<std::string> tiles;
    for (int kinds = pick(1, 5); kinds > 0; --kinds) tiles.push_back(one_of(all));
    const int cols = pick(1, 4);
    std::string text;
    for (int cell = cols * pick(1, 4); cell-- > 0;) text += "[" + one_of(tiles) + (cell % cols == 0 ? "]/" : "]");

    const GridOptions options = pick(0, 1) == 0 ? GridOptions{} : Rules().grid_options();
    const Grid grid = Grid::parse(text, options);
    std::string json;
    write_report([&](std::string_view piece) { json += piece; }, grid, LineResult{}, {.format = Format::json});
    detail::Writer csv;
    detail::write_csv_grid(csv, {}, grid);
    std::string shown;
    write_report([&](std::string_view piece) { shown += piece; }, GridFile{.grid = grid});
    for (const std::string& printed : {grid.to_string(), json, shown, std::string(csv.view())}) {
      RC_LOG() << printed << '\n';
      RC_ASSERT(Grid::parse(printed, options) == grid);
    }
  }));
}

}  // namespace
}  // namespace lexigrid::testing
