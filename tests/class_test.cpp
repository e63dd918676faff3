// Sheets for a class: topics, draws, levels, harder lists and hidden messages.
#include "lexigrid/blocked.hpp"
#include "support/pages.hpp"

namespace lexigrid::testing {
namespace {

/// In reading order, the letters that are in no listed word.
std::string leftovers_of(const Puzzle& puzzle) {
  std::set<std::pair<int, int>> found;
  for (std::size_t index = 0; index < puzzle.matches.size(); ++index) {
    for (const Cell cell : puzzle.matches[index].cells()) {
      if (puzzle.secret.empty() || !puzzle.secret[index]) found.emplace(cell.row, cell.col);
    }
  }
  std::string letters;
  for (int row = 0; row < puzzle.grid.rows(); ++row) {
    for (int col = 0; col < puzzle.grid.cols(); ++col)
      letters += found.contains({row, col}) ? "" : puzzle.grid.at({row, col}).text;
  }
  return letters;
}

std::string sheet_of(const Puzzle& puzzle, const PageOptions& options = {}) {
  return joined_text(lay_out({puzzle}, options)[0]);
}

TEST(Topics, AreLongCleanAndFitOnAPage) {
  const Dictionary blocked = blocked_words({}, {});
  EXPECT_GE(topic_names().size(), 40U);
  for (const std::string& name : topic_names()) {
    const Theme theme = topic(name);
    for (const std::string& word : theme.list.words) EXPECT_FALSE(blocked.contains(word)) << word;
    const std::vector<Puzzle> puzzles = puzzles_of(make_book({theme}, 1, {}, {}));
    EXPECT_GE(puzzles.at(0).matches.size(), 30U) << name;
    EXPECT_EQ(lay_out(puzzles).size(), 2U) << name;
  }
  EXPECT_THAT(error_from([] { topic("ocaen"); }), HasSubstr("the nearest: ocean"));
  EXPECT_THAT(error_from([] { topic("Planets"); }), HasSubstr("the nearest: space"));
  EXPECT_THAT(error_from([] { topic("qq"); }), HasSubstr("choose animals, art"));
}

TEST(Draws, RepeatNoWordUntilAllAreUsed) {
  const Theme theme{"", {{"ant", "bee", "cat", "dog", "eel", "fox", "gnu", "ANT"}, {"", "It hums"}}};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::map<std::string, int> drawn;
    for (const Theme& one : draw_words(theme, 3, 7, seed)) {
      const Puzzle puzzle = make_puzzle(one.list.words, {.clues = one.list.clues});
      ASSERT_EQ(puzzle.matches.size(), 3U);
      for (const Match& match : puzzle.matches) ++drawn[match.word];
      EXPECT_EQ(puzzle.clues.empty(), std::count(one.list.words.begin(), one.list.words.end(), "bee") == 0);
      const auto [least, most] =
          std::minmax_element(drawn.begin(), drawn.end(), [](auto& a, auto& b) { return a.second < b.second; });
      ASSERT_LE(most->second - (drawn.size() < 7 ? 0 : least->second), 1);
    }
  }
}

TEST(Levels, GrowAndAreMarked) {
  for (const std::size_t words : {2U, 14U, 30U}) {
    const std::vector<Theme> themes = at_levels({"", {some_words(words)}}, {Level::hard, Level::easy, Level::medium});
    const std::vector<Puzzle> puzzles = puzzles_of(make_book(themes, 1, {}, {}));
    EXPECT_LT(puzzles[1].grid.rows(), puzzles[2].grid.rows());
    EXPECT_LT(puzzles[2].grid.rows(), puzzles[0].grid.rows());
    const std::vector<Page> pages = lay_out(puzzles, {.parts = {.key = false}});
    ASSERT_EQ(pages.size(), 3U);
    EXPECT_EQ(pages[0].boxes.size(), pages[1].boxes.size() + 2);
  }
}

TEST(Messages, LeaveLittleAfterThemAndHaveBlanks) {
  for (const std::size_t count : {8U, 14U, 25U}) {
    for (const Theme& theme : draw_words(topic("ocean"), count, 3, 1)) {
      const Puzzle puzzle = make_puzzle(theme.list.words, {.message = "Save our seas"});
      EXPECT_TRUE(leftovers_of(puzzle).starts_with("SAVEOURSEAS"));
      EXPECT_LE(leftovers_of(puzzle).size(), 11U + 3);
      EXPECT_THAT(sheet_of(puzzle), HasSubstr("Hidden message: _ _ _ _ \u00A0 \u00A0 _ _ _ \u00A0"));
    }
  }
}

TEST(Messages, AreNotGarbledBySecretWords) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const PuzzleOptions options{.seed = seed,
                                .size = seed % 2 == 0 ? std::optional(Size{9, 9}) : std::nullopt,
                                .message = "Well done to all of you",
                                .secret = {"pearl", "gold"},
                                .kind = seed % 3 == 0 ? PuzzleKind::snake : PuzzleKind::search};
    EXPECT_TRUE(leftovers_of(make_puzzle({"otter", "heron", "trout"}, options)).starts_with("WELLDONETOALLOFYOU"))
        << seed;
  }
}

TEST(Messages, AreNotGarbledByAWordThatIsRingedInsideAnother) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Puzzle puzzle =
        make_puzzle({"acorn", "corn", "maple", "harvest", "pumpkin"}, {.seed = seed, .message = "Happy autumn to you"});
    std::erase_if(puzzle.matches, [](const Match& match) { return match.word == "corn"; });
    EXPECT_TRUE(leftovers_of(puzzle).starts_with("HAPPYAUTUMNTOYOU")) << seed;
  }
}

TEST(Lists, MayLoseTheirVowels) {
  EXPECT_THAT(make_puzzle({"ice cream", "Éclair", "yak", "чайка"}, {.disguise = Disguise::no_vowels}).disguised,
              ElementsAre("_c_ cr__m", "_cl__r", "y_k", "ч_йк_"));
  const Puzzle puzzle = make_puzzle({"otter"}, {.disguise = Disguise::no_vowels});
  EXPECT_THAT(sheet_of(puzzle),
              AllOf(HasSubstr("Fill in the vowels"), HasSubstr("_ t t _ r"), Not(HasSubstr("otter"))));
  EXPECT_THAT(error_from([] { make_puzzle({"123"}, {.disguise = Disguise::no_vowels}); }), HasSubstr("no vowels"));
}

TEST(Lists, AreScrambledIntoNothingRudeOrListed) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Puzzle puzzle = make_puzzle({"Hits", "this"}, {.seed = seed, .disguise = Disguise::scrambled});
    EXPECT_THAT(puzzle.disguised[0], AllOf(::testing::UnorderedElementsAre('h', 'i', 't', 's'),
                                           Not(::testing::AnyOf("hits", "this", "shit"))));
  }
}

TEST(Lists, ShowAnArticleThatIsNotHidden) {
  const Puzzle puzzle =
      make_puzzle({"le chien", "L’eau", "the end", "la"}, {.folding = {.language = "fr"}, .show_articles = true});
  EXPECT_THAT(puzzle.articles, ElementsAre("le ", "L’", "", ""));
  EXPECT_EQ(puzzle.matches[0].length, 5);
  EXPECT_THAT(sheet_of(puzzle), HasSubstr("le chien L’eau"));
}

TEST(Lists, KeepTheirCluesWhenTheWordsAreHidden) {
  EXPECT_THAT(sheet_of(make_puzzle({"otter", "heron"}, {.clues = {"It swims"}}), {.parts = {.words = false}}),
              AllOf(HasSubstr("It swims"), Not(HasSubstr("heron"))));
}

TEST(Lists, LoseAWordThatIsTooLongIfTheyMayBePartial) {
  for (const char* const size : {"4*4", "4х4", "4 by 4"})
    EXPECT_THAT(make_puzzle({"cat", "elephant"}, {.size = Size::parse(size), .partial = true}).missing,
                ElementsAre("elephant"));
  EXPECT_THAT(error_from([] { make_puzzle({"elephant"}, {.size = Size{4, 4}, .partial = true}); }),
              HasSubstr("too long"));
}

TEST(Lists, OfNumbersSaySo) {
  EXPECT_THAT(sheet_of(make_puzzle({"144", "3.75"}, {.title = ""})),
              AllOf(HasSubstr("Find the numbers."), Not(HasSubstr("word"))));
  for (const char* const list :
       {"144: 12 x 12\n81: 9 × 9\n", "144,12 x 12\n81,9 + 72\n", "1,12 x 12,144\n2,9 x 9,81\n"})
    EXPECT_THAT(WordList::parse(list).words, ElementsAre("144", "81")) << list;
  EXPECT_THAT(WordList::parse("144: 12 x 12", {.typed = true}).words, ElementsAre("144"));
  EXPECT_THAT(error_from([] { WordList::parse("144: A gross\n1066: Battle of Hastings\n"); }),
              HasSubstr("could be the words"));
}

}  // namespace
}  // namespace lexigrid::testing
