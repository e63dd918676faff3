#include "support/helpers.hpp"
#include "support/kernels.hpp"

namespace lexigrid::testing {
namespace {

/// Such as "fat 3,0 NE 3": the word, its start, its direction and its length.
std::string describe(const std::vector<Match>& matches) {
  std::ostringstream text;
  for (const Match& match : matches) {
    text << (&match == matches.data() ? "" : "; ") << match.word << ' ' << match.start.row << ',' << match.start.col
         << ' ' << to_string(match.direction) << ' ' << match.length;
    for (const std::string& letter : match.wildcards) text << " ?" << letter;
  }
  return text.str();
}

struct LineCase {
  std::string name;
  std::string grid;
  std::string words;
  std::string matches;
  LineOptions options = {};
  Folding folding = {};
};

std::vector<LineCase> line_cases() {
  using enum Direction;
  return {
      {"true to the compass", "this/wats/oahg/fgdt", "this,two,fat,that",
       "this 0,0 E 4; two 0,0 S 3; fat 3,0 NE 3; that 3,3 NW 4"},
      {"all eight, in order", "txtxt/xaaax/tacat/xaaax/txtxt", "cat",
       "cat 2,2 N 3; cat 2,2 NE 3; cat 2,2 E 3; cat 2,2 SE 3; cat 2,2 S 3; cat 2,2 SW 3; cat 2,2 W 3; cat 2,2 NW 3"},
      {"chosen directions",
       "txtxt/xaaax/tacat/xaaax/txtxt",
       "cat",
       "cat 2,2 E 3; cat 2,2 SW 3",
       {.directions = {SW, E}}},
      {"shorter first", "rainbows", "rainbows,rain,rainbow", "rain 0,0 E 4; rainbow 0,0 E 7; rainbows 0,0 E 8"},
      {"twice", "CAT/XXX/TAC", "cat,dog", "cat 0,0 E 3; cat 2,2 W 3"},
      {"a palindrome", "LEVEL", "level", "level 0,0 E 5; level 0,4 W 5"},
      {"once", "LEVEL", "level", "level 0,0 E 5", {.once = true}},
      {"no wrapping", "xca/txx", "cat", ""},
      {"one tile is listed once", "xa/[th]x", "a,th", "a 0,1 E 1; th 1,0 E 2", {.directions = {S}}},
      {"the shortest word", "cats", "at,cat,cats", "cats 0,0 E 4", {.min_length = 4}},
      {"Q is only Q", "qit", "qit,quit", "qit 0,0 E 3"},
      {"a tile reads in order either way", "ne[th]", "then,hten", "then 0,2 W 4"},
      {"a hole", "ca.t", "cat", ""},
      {"wildcards", "c?t", "cot,cat", "cat 0,0 E 3 ?a; cot 0,0 E 3 ?o"},
      {"digits", "R2D2", "r2-d2", "r2-d2 0,0 E 4"},
      {"a phrase", "ICECREAM", "ice cream,cream", "ice cream 0,0 E 8; cream 0,3 E 5"},
      {"German", "STRASSE", "Straße", "Straße 0,0 E 7"},
      {"French, decomposed in the grid", "cafe\u0301", "café", "café 0,0 E 4"},
      {"French ligatures", "COEUR", "cœur", "cœur 0,0 E 5", {}, {.fold_accents = true}},
      {"Spanish", "AÑO", "ano,año", "año 0,0 E 3"},
      {"Polish", "LODZ", "Łódź", "Łódź 0,0 E 4", {}, {.fold_accents = true}},
      {"Turkish dotless", "ILIK", "ılık,ilik", "ılık 0,0 E 4", {}, {.language = "tr"}},
      {"Turkish dotted", "İLİK", "ılık,ilik", "ilik 0,0 E 4", {}, {.language = "tr-TR"}},
      {"Greek", "ΟΔΟΣ", "οδός", "οδός 0,0 E 4", {}, {.fold_accents = true}},
      {"Russian keeps й", "ЕЖМОИ", "ёж,мой", "ёж 0,0 E 2", {}, {.fold_accents = true}},
      {"Hindi", "किताब", "किताब", "किताब 0,0 E 3"},
      {"Hindi conjuncts", "नमस्ते", "नमस्ते,नमस", "नमस्ते 0,0 E 3", {}, {.fold_accents = true}},
      {"Hebrew", "םולש", "שלום", "שלום 0,3 W 4"},
      {"Hebrew final forms", "מולש", "שלום", "שלום 0,3 W 4", {}, {.language = "he"}},
      {"Chinese", "一心一意", "一心一意", "一心一意 0,0 E 4"},
  };
}

class LineKernel : public ::testing::TestWithParam<Choice<detail::LineKernel>> {};

TEST_P(LineKernel, SolvesEachCase) {
  for (const LineCase& test : line_cases()) {
    const Dictionary words = Dictionary::from_words(pieces(test.words), test.folding);
    EXPECT_EQ(describe(matches_by(GetParam(), words, Grid::parse(test.grid), test.options)), test.matches) << test.name;
  }
}

TEST_P(LineKernel, AgreesWithTheWalkAcrossParts) {
  const Grid grid = Grid::parse(random_rows(130, 301));
  for (const Dictionary& words :
       {Dictionary::common_english(), Dictionary::from_words({"tea", "stone", "rose", "lion"})}) {
    const std::vector<Match> expected = matches_by(line_kernels().front(), words, grid, {.min_length = 3});
    ASSERT_GT(expected.size(), 50U);
    EXPECT_TRUE(matches_by(GetParam(), words, grid, {.min_length = 3}) == expected);
  }
}

INSTANTIATE_TEST_SUITE_P(Every, LineKernel, ::testing::ValuesIn(line_kernels()),
                         [](const auto& choice) { return choice.param.name; });

TEST(LineSolver, CountsStreamsAndSolvesAlikeWhenMatchesAreDense) {
  constexpr std::uint64_t kSide = 100;
  const Grid grid = Grid::parse(repeated(std::string(kSide, 'a') + '\n', kSide));
  LineSolver solver(Dictionary::from_words({"aaa"}));
  constexpr std::uint64_t kExpected = 4 * kSide * (kSide - 2) + 4 * (kSide - 2) * (kSide - 2);
  std::uint64_t visited = 0;
  EXPECT_EQ(solver.for_each(grid, [&](const Match& /*match*/) { ++visited; }).count, kExpected);
  EXPECT_EQ(visited, kExpected);
  EXPECT_EQ(solver.count(grid).count, kExpected);
  EXPECT_EQ(solver.solve(grid).matches.size(), kExpected);
}

TEST(LineSolver, NamesMissingWordsInListOrder) {
  LineSolver solver(Dictionary::from_words({"zebra", "café", "cat", "ant"}), {.name_missing = true});
  const LineResult result = solver.solve(Grid::parse("catcafe"));
  EXPECT_THAT(result.missing, ElementsAre("zebra", "café", "ant"));
  EXPECT_THAT(result.notes, ElementsAre(AllOf(HasSubstr("café"), HasSubstr("--fold-accents"))));
}

TEST(LineSolver, StopsAtTheWorkLimit) {
  LineSolver solver(Dictionary::common_english(), {.max_work = 1'000'000});
  const LineSummary summary = solver.count(Grid::parse(repeated(std::string(10, '?') + '/', 10)));
  EXPECT_FALSE(summary.complete);
  EXPECT_GT(summary.count, 0U);
}

TEST(LineSolver, ReadsDirections) {
  EXPECT_THAT(parse_directions("e, SE,e"), ElementsAre(Direction::E, Direction::SE));
  EXPECT_THAT(error_from([] { parse_directions("E,UP"); }), HasSubstr("\"UP\" is not a direction"));
  EXPECT_THAT(error_from([] { parse_directions(""); }), HasSubstr("no direction"));
}

}  // namespace
}  // namespace lexigrid::testing
