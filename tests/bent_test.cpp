// Strands and snakes, judged by plain searches that share nothing with the library's.
#include <cmath>
#include <map>
#include <set>

#include "support/pages.hpp"
#include "support/random.hpp"

namespace lexigrid::testing {
namespace {

using Cells = std::set<std::pair<int, int>>;
using Answers = std::set<std::string>;

constexpr std::string_view kBakery = "BAUFFI/KMENSN/ECRFOC/DIOFAW/GSLEEL/OSABAG/OTNETE/SDLZPR";

Cells cells_of(const std::vector<Cell>& path) {
  Cells cells;
  for (const Cell cell : path) cells.emplace(cell.row, cell.col);
  return cells;
}

std::string squeezed(std::string text) {
  std::erase(text, ' ');
  return text;
}

/// Every set of cells on which a word in a to z can be traced.
std::set<Cells> tracings(const Grid& grid, const std::string& word) {
  std::set<Cells> found;
  std::vector<Cell> path;
  const std::function<void(Cell)> enter = [&](Cell cell) {
    if (std::count(path.begin(), path.end(), cell) != 0 || std::tolower(grid.at(cell).text[0]) != word[path.size()])
      return;
    path.push_back(cell);
    if (path.size() == word.size()) found.insert(cells_of(path));
    for (const Cell next : path.size() == word.size() ? std::vector<Cell>() : grid.neighbours(cell)) enter(next);
    path.pop_back();
  };
  for (int cell = 0; cell < grid.rows() * grid.cols(); ++cell) enter({cell / grid.cols(), cell % grid.cols()});
  return found;
}

bool spans(const Cells& cells, Size size) {
  const auto reaches = [&](int row, int col) {
    return std::any_of(cells.begin(), cells.end(), [&](auto cell) { return cell.first == row || cell.second == col; });
  };
  return (reaches(0, -1) && reaches(size.rows - 1, -1)) || (reaches(-1, 0) && reaches(-1, size.cols - 1));
}

void expect_spelled(const Grid& grid, const Match& match) {
  std::string letters;
  for (std::size_t step = 0; step < match.path.size(); ++step) {
    letters += static_cast<char>(std::tolower(grid.at(match.path[step]).text[0]));
    if (step == 0) continue;
    EXPECT_THAT(grid.neighbours(match.path[step - 1]), Contains(match.path[step]));
  }
  EXPECT_EQ(letters, squeezed(match.word));
  EXPECT_EQ(cells_of(match.path).size(), match.path.size());
}

void expect_a_cover(const Grid& grid, const std::vector<Match>& words, std::size_t spangram) {
  Cells covered;
  std::size_t steps = 0;
  for (const Match& word : words) {
    expect_spelled(grid, word);
    covered.merge(cells_of(word.path));
    steps += word.path.size();
  }
  EXPECT_EQ(std::ssize(covered), grid.rows() * grid.cols());
  EXPECT_EQ(covered.size(), steps);
  EXPECT_TRUE(spans(cells_of(words.at(spangram).path), grid.size()));
}

Answers answers_of(const StrandsCover& cover) {
  Answers answers;
  for (const Match& word : cover.words) answers.insert(squeezed(word.word));
  return answers;
}

StrandsResult solve_bakery(const StrandsOptions& options) {
  return solve_strands(Grid::parse(kBakery), Dictionary::english(), options);
}

TEST(Strands, FindsASpangramThatIsAPhrase) {
  for (const std::optional<int> answers : {std::optional(7), std::optional<int>()}) {
    const StrandsResult result = solve_bakery({.answers = answers, .top = 3});
    ASSERT_EQ(result.solutions.size(), 3U);
    EXPECT_EQ(words_in(result.solutions[0].words), "baked goods,muffin,scone,croissant,waffle,bagel,pretzel");
    for (const StrandsCover& cover : result.solutions) expect_a_cover(Grid::parse(kBakery), cover.words, 0);
    EXPECT_NE(answers_of(result.solutions[1]), answers_of(result.solutions[2]));
  }
}

TEST(Strands, HeedsWhatThePlayerKnows) {
  EXPECT_THAT(answers_of(solve_bakery({.blocking = {.more = {"SCONE"}}}).solutions.at(0)), Not(Contains("scone")));
  EXPECT_THAT(answers_of(solve_bakery({.required = {"enocs"}}).solutions.at(0)), Contains("enocs"));
  EXPECT_THAT(answers_of(solve_bakery({.blocking = {.more = {"goods"}}}).solutions.at(0)), Contains("bakedgoods"));
  EXPECT_EQ(solve_bakery({.answers = 8}).solutions.at(0).words.size(), 8U);
  EXPECT_THAT(error_from([] { solve_bakery({.required = {"scone"}, .blocking = {.more = {"Scone"}}}); }),
              HasSubstr("is in both"));
}

TEST(Strands, SaysWhyThereIsNoCover) {
  const auto why = [](const StrandsResult& result) {
    EXPECT_THAT(result.solutions, IsEmpty());
    return result.messages.at(0).to_string();
  };
  EXPECT_THAT(why(solve_bakery({.required = {"zebra"}})), HasSubstr("\"zebra\" cannot be traced"));
  EXPECT_THAT(why(solve_bakery({.answers = 2})), HasSubstr("--answers counts the spangram"));
  EXPECT_THAT(why(solve_strands(Grid::parse("lamp/7777"), Dictionary::english())), HasSubstr("in row 2, column 1"));
  EXPECT_THAT(error_from([] { solve_strands(Grid::parse(random_rows(9, 8)), Dictionary::english()); }),
              HasSubstr("limit of 64"));
}

TEST(Strands, OffersARudeWordOnlyIfItIsRequired) {
  const Dictionary words = Dictionary::from_words({"shit", "lamp"});
  EXPECT_THAT(solve_strands(Grid::parse("shit/lamp"), words).solutions, IsEmpty());
  EXPECT_EQ(solve_strands(Grid::parse("shit/lamp"), words, {.required = {"shit"}}).solutions.size(), 1U);
}

/// Words of four letters, on boards with room for three, so that no phrase of two can be an answer.
TEST(Strands, FindsEveryCoverThatAPlainSearchDoes) {
  detail::Random random(5);
  std::size_t covers = 0;
  for (int round = 0; round < 120; ++round) {
    const auto letters = [&](int count) {
      std::string text;
      for (; count > 0; --count) text += "xyz"[random.below(3)];
      return text;
    };
    const Grid board = Grid::parse(letters(12), {.size = Size{3, 4}});
    Answers words;
    while (words.size() < 7) words.insert(letters(4));
    std::multimap<std::string, Cells> pieces;
    for (const std::string& word : words) {
      for (const Cells& cells : tracings(board, word)) pieces.emplace(word, cells);
    }
    std::set<Answers> expected;
    const std::function<void(Cells, Answers, bool)> cover = [&](const Cells& used, const Answers& taken, bool spanned) {
      if (used.size() == 12 && spanned) expected.insert(taken);
      for (auto piece = taken.empty() ? pieces.begin() : pieces.upper_bound(*taken.rbegin()); piece != pieces.end();
           ++piece) {
        Cells both = used;
        both.insert(piece->second.begin(), piece->second.end());
        if (both.size() != used.size() + 4) continue;
        Answers more = taken;
        more.insert(piece->first);
        cover(both, more, spanned || spans(piece->second, board.size()));
      }
    };
    cover({}, {}, false);
    std::set<Answers> found;
    const StrandsResult result =
        solve_strands(board, Dictionary::from_words({words.begin(), words.end()}), {.answers = 3, .top = 100});
    for (const StrandsCover& one : result.solutions) found.insert(answers_of(one));
    EXPECT_EQ(found, expected) << board.to_string();
    covers += expected.size();
  }
  EXPECT_GT(covers, 30U);
}

TEST(Strands, StopsAtItsLimitOrWhenCalledOff) {
  struct Impatient : Runner {
    bool keep_going(double /*done*/) override { return false; }
  } impatient;
  const Grid wild = Grid::parse(repeated(repeated("?", 8) + '/', 8));
  EXPECT_EQ(solve_strands(wild, Dictionary::english(), {.max_work = 5'000'000}).stop, Stop::work_limit);
  EXPECT_EQ(solve_strands(wild, Dictionary::english(), {}, &impatient).stop, Stop::cancelled);
}

TEST(Strands, AHintIsAnUnknownWordsCellsInReadingOrder) {
  const std::vector<StrandsCover> covers = solve_bakery({}).solutions;
  std::vector<std::string> known = pieces("muffin,scone,croissant,waffle,BAGEL");
  const std::vector<Cell> hint = strands_hint(covers, known);
  EXPECT_EQ(cells_of(hint), cells_of(covers[0].words.back().path));
  EXPECT_EQ(hint[0], (Cell{cells_of(hint).begin()->first, cells_of(hint).begin()->second}));
  known.emplace_back("pretzel");
  EXPECT_EQ(strands_hint(covers, known).size(), 10U);
  known.emplace_back("bakedgoods");
  EXPECT_THAT(strands_hint(covers, known), IsEmpty());
}

Puzzle strands_of(const std::string& words, PuzzleOptions options = {}) {
  options.kind = PuzzleKind::strands;
  return make_puzzle(pieces(words), options);
}

TEST(MakingStrands, CoversTheBoardWithNoCrossingAndNoSecondPlace) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Puzzle puzzle =
        strands_of("toffee,treats,butter,nougat,pastel,sorbet", {.seed = seed, .spangram = "confectioner"});
    ASSERT_EQ(puzzle.grid.size(), (Size{8, 6}));
    expect_a_cover(puzzle.grid, puzzle.matches, puzzle.spangram.value_or(99));
    Cells squares;
    for (const Match& word : puzzle.matches) {
      EXPECT_EQ(tracings(puzzle.grid, squeezed(word.word)).size(), 1U) << word.word << ' ' << puzzle.grid.to_string();
      for (std::size_t step = 1; step < word.path.size(); ++step) {
        const Cell from = word.path[step - 1];
        const Cell to = word.path[step];
        if (from.row == to.row || from.col == to.col) continue;
        EXPECT_TRUE(squares.emplace(std::min(from.row, to.row), std::min(from.col, to.col)).second);
      }
    }
  }
}

TEST(MakingStrands, AllowsOnlyTheCopiesThatNoLayoutAvoids) {
  const Puzzle puzzle = strands_of("baseball,ball,stop,pots");
  EXPECT_THAT(puzzle.notes, AllOf(Contains(HasSubstr("\"ball\" also reads inside \"baseball\"")),
                                  Contains(HasSubstr("is \"stop\" backwards"))));
  EXPECT_EQ(tracings(puzzle.grid, "ball").size(), 2U);
}

TEST(MakingStrands, NamesTheSizesThatFit) {
  const std::string fruit = "orchard,apple,pear,plum,damson,quince,lime";
  EXPECT_THAT(error_from([&] { strands_of(fruit, {.size = Size{8, 6}}); }),
              AllOf(HasSubstr("12 fewer"), HasSubstr("--size 6x6 or 9x4")));
  EXPECT_THAT(error_from([&] { strands_of(fruit + "s"); }), HasSubstr("36 letters would fill 6x6"));
  EXPECT_THAT(error_from([&] { strands_of(fruit, {.size = Size{4, 6}}); }), HasSubstr("--partial"));
  EXPECT_THAT(error_from([&] { strands_of(fruit, {.spangram = "pear"}); }), HasSubstr("takes 6"));
  EXPECT_THAT(error_from([&] { strands_of(fruit + ",fig"); }), HasSubstr("\"fig\" is too short"));
  EXPECT_THAT(error_from([&] { strands_of(fruit, {.message = "hi"}); }), HasSubstr("leave out --message"));
  EXPECT_THAT(error_from([&] { make_puzzle({"pear"}, {.spangram = "orchard"}); }), HasSubstr("--kind strands"));
}

TEST(MakingStrands, ChoosesAmongTooManyWords) {
  std::vector<std::string> words = some_words(30);
  words.emplace_back("fig");
  std::set<std::string> choices;
  for (const Puzzle& puzzle :
       make_puzzles(words, 4, {.partial = true, .kind = PuzzleKind::strands, .spangram = "orchard"})) {
    EXPECT_EQ(puzzle.grid.size(), (Size{8, 6}));
    EXPECT_EQ(puzzle.matches.size() + puzzle.missing.size(), 32U);
    EXPECT_EQ(puzzle.matches.at(puzzle.spangram.value_or(99)).word, "orchard");
    choices.insert(words_in(puzzle.matches));
  }
  EXPECT_GT(choices.size(), 1U);
}

void expect_snakes(const Puzzle& puzzle) {
  EXPECT_EQ(puzzle.grid.topology().neighbours, Neighbours::four);
  for (const Match& word : puzzle.matches) {
    expect_spelled(puzzle.grid, word);
    EXPECT_EQ(tracings(puzzle.grid, word.word).size(), 1U) << word.word;
    EXPECT_LT(std::max(std::abs(word.end.row - word.start.row), std::abs(word.end.col - word.start.col)),
              word.length - 1);
  }
}

TEST(Snakes, TwentyWordsOfTenLettersFitIn15x15) {
  const Dictionary common = Dictionary::common_english();
  std::vector<std::string> words;
  for (std::size_t index = 0; words.size() < 20; index += 97) {
    if (common.word(index).size() == 10) words.emplace_back(common.word(index));
  }
  for (const Puzzle& puzzle : make_puzzles(words, 3, {.size = Size{15, 15}, .kind = PuzzleKind::snake})) {
    EXPECT_EQ(puzzle.matches.size(), 20U);
    expect_snakes(puzzle);
  }
}

TEST(Snakes, ShortWordsReadOnceAndBlockedOnesNever) {
  const PuzzleOptions options{.blocking = {.more = {"ee", "ss"}}, .kind = PuzzleKind::snake};
  for (const Puzzle& puzzle : make_puzzles(pieces("tea,sat,net,ant,set,east"), 10, options)) {
    expect_snakes(puzzle);
    EXPECT_THAT(LineSolver(Dictionary::from_words({"ee"})).solve(puzzle.grid).matches, IsEmpty());
  }
}

TEST(Snakes, AnEasyOneRunsOnlyOnAndDown) {
  const Puzzle puzzle = make_puzzle(some_words(12), {.level = Level::easy, .kind = PuzzleKind::snake});
  for (const Match& word : puzzle.matches)
    EXPECT_EQ(word.end.row - word.start.row + word.end.col - word.start.col, word.length - 1);
}

TEST(Snakes, SaysWhatCannotBeMade) {
  const auto why = [](const std::vector<std::string>& words, PuzzleOptions options) {
    options.kind = PuzzleKind::snake;
    return error_from([&] { make_puzzle(words, options); });
  };
  EXPECT_THAT(why({"ox"}, {}), HasSubstr("too short to bend"));
  EXPECT_THAT(why({"cobra"}, {.directions = {Direction::E, Direction::SE}}), HasSubstr("no diagonal"));
  EXPECT_THAT(why({"cobra", "python"}, {.size = Size{3, 3}}), HasSubstr("did not fit: cobra; use --size 4x4"));
  EXPECT_THAT(why({"aaa"}, {.filler = "a"}), HasSubstr("could be traced twice"));
}

TEST(BentAudit, NamesEachFault) {
  const Audit snakes =
      audit(Grid::parse("cat/xtx/wok"), {"cat", "dog"}, {.blocking = {.more = {"wok"}}, .kind = PuzzleKind::snake});
  EXPECT_EQ(words_in(snakes.repeated), "cat,cat");
  EXPECT_EQ(words_in(snakes.blocked), "wok");
  EXPECT_THAT(snakes.missing, ElementsAre("dog"));
  EXPECT_THAT(audit(Grid::parse("lax/pmx"), {"lamp"}, {.kind = PuzzleKind::strands}).uncovered,
              ElementsAre(Cell{0, 2}, Cell{1, 2}));
}

TEST(BentPages, OnlyTheKeyHasRibbonsAndOnlyAnEasySheetHasWords) {
  const std::string fruit = "orchard,apple,pear,plum,damson,quince,lime";
  const std::vector<Page> pages = lay_out({strands_of(fruit)});
  EXPECT_THAT(pages[0].bands, IsEmpty());
  EXPECT_THAT(joined_text(pages[0]), AllOf(HasSubstr("spangram"), HasSubstr("_ _ _ _ _ _ _"), Not(HasSubstr("apple"))));
  EXPECT_THAT(joined_text(pages[1]), HasSubstr("orchard (spangram)"));
  EXPECT_THAT(to_svg(pages[1]), HasSubstr("stroke-linejoin"));
  EXPECT_THAT(joined_text(lay_out({strands_of(fruit, {.level = Level::easy})})[0]), HasSubstr("apple"));

  const Page& key = pages[1];
  for (const Page::Band& band : key.bands) {
    const auto is_over_it = [&](const Page::Text& text) {
      return text.text.size() == 1 &&
             std::hypot(text.at.x - band.points[0].x, text.at.y - band.points[0].y) < text.size / 2;
    };
    EXPECT_EQ(std::count_if(key.texts.begin(), key.texts.end(), is_over_it), 1);
  }
}

}  // namespace
}  // namespace lexigrid::testing
