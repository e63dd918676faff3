// What a printer asks of a book, and the parts of one that are not puzzles.
#include "report/page/prose.hpp"
#include "support/pages.hpp"

namespace lexigrid::testing {
namespace {

PageOptions book_of(std::string_view paper, bool large_print = false) {
  return {.large_print = large_print,
          .size = PageSize::parse(paper),
          .bound = true,
          .name_line = false,
          .keys_per_page = 0,
          .book_title = "Quiet Days",
          .author = "The Press"};
}

std::vector<std::string> ids_of(const Messages& notes) {
  std::vector<std::string> ids(notes.size());
  std::transform(notes.begin(), notes.end(), ids.begin(), [](const Message& note) { return note.id; });
  return ids;
}

TEST(Printing, TypeAndLinesAreNeverTooFine) {
  for (const auto& [paper, large_print] : {std::pair("6x9", false), {"5x8", false}, {"a4", false}, {"letter", true}}) {
    const PageOptions options = book_of(paper, large_print);
    Messages notes;
    for (const Page& page : lay_out(puzzles_of(make_book(some_themes(24, 22), 1, {}, options)), options, &notes)) {
      for (const Page::Text& text : page.texts) {
        ASSERT_GE(text.size, large_print ? 12 : 7) << paper << text.text;
        ASSERT_TRUE(!large_print || text.ink == 1);
      }
      for (const Page::Box& box : page.boxes) ASSERT_TRUE(box.pen >= 0.75 || (box.pen == 0 && box.tint >= 0.1));
    }
    EXPECT_THAT(notes, IsEmpty()) << paper;
  }
}

TEST(Printing, OneLargeGridTakesRoomOnlyOnItsOwnPageOfKeys) {
  std::vector puzzles(40, make_puzzle({"cat"}));
  puzzles[8] = make_puzzle({"cat"}, {.size = Size{20, 20}});
  const PageOptions options{
      .parts = {.puzzle = false}, .size = PageSize::parse("6x9"), .bound = true, .keys_per_page = 0};
  EXPECT_EQ(lay_out(puzzles, options).size(), 11U);
}

TEST(Printing, WhatWouldBeRefusedIsNamed) {
  const auto refusals = [](std::size_t count, PageOptions options, const std::string& title = "Pets") {
    Messages notes;
    options.bound = true;
    lay_out(std::vector(count, make_puzzle({"cat"}, {.title = title, .size = Size{14, 14}})), options, &notes);
    return ids_of(notes);
  };
  const PageSize letter = PageSize::parse("letter");
  EXPECT_THAT(refusals(12, {}), IsEmpty());
  EXPECT_THAT(refusals(11, {}), ElementsAre("too-few-pages"));
  EXPECT_THAT(refusals(276, {.size = letter}), IsEmpty());
  EXPECT_THAT(refusals(276, {.size = letter, .cover = {.cream = true}}), ElementsAre("too-many-pages"));
  EXPECT_THAT(refusals(12, {.size = PageSize::parse("legal")}), ElementsAre("trim-not-printed"));
  EXPECT_THAT(refusals(12, {.margin = 14}), ElementsAre("margin-narrow"));
  EXPECT_THAT(refusals(12, {}, "Pets 🐈"), ElementsAre("emoji-in-print"));
  EXPECT_THAT(refusals(24, {.size = PageSize::parse("5x8"), .keys_per_page = 6}),
              ElementsAre("type-too-small-to-print"));
}

TEST(Printing, ContentsAndTheFirstPuzzleAreOnRightHandPages) {
  PageOptions options = book_of("6x9");
  for (const auto& [paragraphs, first] : {std::pair<int, std::size_t>(0, 5), {1, 5}, {40, 7}}) {
    options.introduction.clear();
    for (int paragraph = 0; paragraph < paragraphs; ++paragraph) options.introduction += "Enjoy it.\n\n";
    const std::vector<Page> pages = lay_out(std::vector(2, make_puzzle({"cat"}, {.title = "Pets"})), options);
    EXPECT_EQ(joined_text(pages[1]), "Quiet Days © The Press All rights reserved. ");
    EXPECT_THAT(joined_text(pages[2]), HasSubstr("1 Pets " + std::to_string(first) + ' '));
    EXPECT_EQ(joined_text(pages[3]).starts_with("Introduction Enjoy it."), paragraphs > 0);
    EXPECT_EQ(pages[first - 2].texts.empty(), paragraphs != 1);
    EXPECT_TRUE(joined_text(pages[first - 1]).starts_with("Puzzle 1 Pets"));
  }
}

TEST(Printing, AListThatRunsOnFacesItsGrid) {
  const PageOptions options = book_of("6x9", true);
  const Puzzle brief = make_puzzle({"cat"}, {.title = "Pets"});
  const Puzzle lengthy = make_puzzle(some_words(18), {.seed = 1, .title = "Many", .size = Size{20, 20}});
  const std::vector<Page> pages = lay_out({brief, lengthy, brief, lengthy, lengthy}, options);
  EXPECT_THAT(joined_text(pages[2]), AllOf(HasSubstr("1 Pets 5 "), HasSubstr("2 Many 6 "), HasSubstr("3 Pets 8 "),
                                           HasSubstr("4 Many 10 "), HasSubstr("5 Many 12 ")));
  EXPECT_THAT(pages[8].texts, IsEmpty());
  EXPECT_THAT(joined_text(pages[10]), AllOf(StartsWith("Puzzle 4"), HasSubstr("continued")));
}

TEST(Prose, WrappedLinesAreJoinedAndShortOnesKept) {
  std::string read;
  for (const detail::page::Paragraph& one :
       detail::page::paragraphs_of("# Hello\r\nThis line was wrapped by an editor when it came to "
                                   "the\r\nedge.\r\n\r\nThe Press\nISBN 1\n- a\n2. b\n---\n"))
    read += (one.is_heading ? "#" : one.bullet) + one.text + '|';
  EXPECT_EQ(read, "#Hello|This line was wrapped by an editor when it came to the edge.|The Press|ISBN 1|•a|2.b|");
}

TEST(Cover, IsSizedByThePagesAndKeepsItsTextClearOfFoldsAndBarcode) {
  const std::vector puzzles(2, make_puzzle({"otter", "heron"}));
  PageOptions options = book_of("6x9");
  for (const auto& [pages, cream, has_spine_text] :
       {std::tuple(78, true, false), {80, true, true}, {200, false, true}}) {
    options.cover.cream = cream;
    const Page cover = lay_out_cover(puzzles, static_cast<std::size_t>(pages), options);
    const double spine = 72 * pages * (cream ? 0.0025 : 0.002252);
    EXPECT_NEAR(cover.width, 72 * 12.25 + spine, 0.001);
    EXPECT_EQ(cover.height, 72 * 9.25);
    EXPECT_THAT(texts_on(cover), ::testing::IsSupersetOf({"Quiet Days", "The Press", "2 puzzles", "H"}));
    EXPECT_EQ(cover.texts.back().degrees == 90, has_spine_text);
    for (const Page::Text& text : cover.texts) {
      EXPECT_GE(text.size, 7);
      EXPECT_TRUE(text.degrees == 0 || 0.72 * text.size <= spine - 9);
      EXPECT_FALSE(text.at.x < 72 * 6.125 && text.at.y > 72 * 7.675) << text.text;
    }
  }
  options.cover = {.colour = "mauve"};
  EXPECT_THAT(error_from([&] { lay_out_cover(puzzles, 24, options); }), HasSubstr("\"mauve\" is not a colour"));
  options.cover = {.blurb = std::string(9000, 'a')};
  EXPECT_THAT(error_from([&] { lay_out_cover(puzzles, 24, options); }), HasSubstr("does not fit on the back cover"));
}

TEST(Cover, SaysOnlyWhatHoldsForEveryPuzzleAndNamesABlankSpine) {
  const std::vector puzzles{make_puzzle({"otter"}, {.level = Level::easy}),
                            make_puzzle({"heron"}, {.level = Level::hard})};
  PageOptions options = book_of("6x9");
  EXPECT_THAT(texts_on(lay_out_cover(puzzles, 24, options)), ::testing::Not(Contains(HasSubstr("across"))));
  Messages notes;
  options.book_title = "Quiet Days: " + std::string(200, 'x');
  EXPECT_EQ(lay_out_cover(puzzles, 200, options, &notes).texts.back().text, "QUIET DAYS");
  lay_out_cover(puzzles, 80, options, &notes);
  EXPECT_THAT(detail::sentences_of(notes), Contains(HasSubstr("the spine is left blank")));
}

TEST(ThemeColumns, StandBesideARunOfWordsAndSuitThemesOfOneName) {
  const std::vector<Theme> themes = parse_themes("Theme,Level,Words\nPets,easy,cat,dog,hen\nPets,hard,rabbit,gerbil\n");
  ASSERT_EQ(themes.size(), 2U);
  EXPECT_THAT(themes[0].list.words, ElementsAre("cat", "dog", "hen"));
  EXPECT_EQ(themes[0].level + themes[1].level, "easyhard");
}

TEST(ThemeColumns, DoNotTurnCluesWithoutAHeadingIntoWords) {
  for (const char* const table :
       {"Theme,Word,\nPets,cat,It purrs\nPets,dog,It barks\nFruit,fig,It is sweet\nFruit,plum,It is purple\n",
        "Theme,Word,\nPets,cat,It purrs\nPets,dog,It barks\nFruit,fig,Sweet\n",
        "Theme,Level,Word,\nPets,easy,cat,It purrs\n,,dog,It barks\nFruit,hard,fig,It is sweet\n,,plum,It is "
        "purple\n"}) {
    const std::vector<Theme> themes = parse_themes(table);
    ASSERT_EQ(themes.size(), 2U) << table;
    EXPECT_THAT(themes[0].list.words, ElementsAre("cat", "dog"));
    EXPECT_THAT(themes[0].list.clues, ElementsAre("It purrs", "It barks"));
  }
  EXPECT_THAT(parse_themes("Theme,Word,\nPets,cat,It purrs\nFruit,fig,It is sweet\n")[0].list.words,
              ElementsAre("cat"));
  EXPECT_THAT(parse_themes("Theme,Words,\nPets,cat,guinea pig\nFruit,fig,plum\n")[0].list.words,
              ElementsAre("cat", "guinea pig"));
}

TEST(ThemeColumns, WithNothingBelowThemAreNoTheme) {
  EXPECT_THAT(error_from([] { parse_themes("Theme,Word,Level,Fun Fact\n"); }), HasSubstr("only a header"));
}

TEST(ThemeColumns, WithTwoFactsForAThemeAreNoClues) {
  Messages notes;
  const Theme theme = parse_themes(
      "Theme,Word,Fun Fact\nPets,cat,Cats sleep a lot\nPets,dog,Dogs can swim\nPets,hen,\n", {}, &notes)[0];
  EXPECT_THAT(theme.list.clues, ::testing::Each(""));
  EXPECT_THAT(detail::sentences_of(notes), Contains(HasSubstr("two values for one theme")));
}

TEST(ThemeColumns, GiveEachThemeItsOwnAndTheRestAreNamed) {
  for (const char* const table : {"Theme,Word,Level,Shape,Hidden Message,Fun Fact,Notes\nPets,cat,Hard,heart,Good "
                                  "dog,Cats purr.,x1\n,dog,,,,,\nFruit,fig,,,,,\n,plum,,,,,\n",
                                  "Title,Difficulty,Shape,Message,Subtitle,Notes,Word 1,Word "
                                  "2\nPets,advanced,heart,Good dog,Cats purr.,x1,cat,dog\nFruit,,,,,,fig,plum\n",
                                  "Title,Pets,Fruit\nLevel,hard,\nShape,heart,\nMessage,Good dog,\nCaption,Cats "
                                  "purr.,\nNotes,x1,\nWord 1,cat,fig\nWord 2,dog,plum\n"}) {
    Messages notes;
    const std::vector<Theme> themes = parse_themes(table, {}, &notes);
    ASSERT_EQ(themes.size(), 2U) << table;
    EXPECT_THAT(themes[0].list.words, ElementsAre("cat", "dog"));
    EXPECT_THAT((std::vector{themes[0].level, themes[0].shape, themes[0].message, themes[0].caption, themes[1].level}),
                ElementsAre("hard", "heart", "Good dog", "Cats purr.", ""));
    EXPECT_THAT(detail::sentences_of(notes), Contains(HasSubstr("skipped the column \"Notes\"")));
    const std::vector<Puzzle> puzzles = puzzles_of(make_book(themes, 1, {.level = Level::easy}, {}));
    EXPECT_EQ(puzzles[0].grid.at({0, 0}).kind, Tile::Kind::hole);
    EXPECT_EQ(puzzles[0].directions.size(), 8U);
    EXPECT_EQ(puzzles[1].directions.size(), 2U);
    EXPECT_THAT(texts_on(lay_out(puzzles)[0]), Contains("Cats purr."));
  }
}

TEST(ThemeColumns, AreNotTakenFromWhatIsSaidOfEachWord) {
  Messages notes;
  const Theme theme = parse_themes(
      "Theme,Word,Level,Description\nPets,cat,B1,It purrs a lot\nPets,dog,B1,It barks a lot\n", {}, &notes)[0];
  EXPECT_EQ(theme.level + theme.caption, "");
  EXPECT_THAT(theme.list.clues, ElementsAre("It purrs a lot", "It barks a lot"));
  EXPECT_THAT(detail::sentences_of(notes), Contains(HasSubstr("\"Level\", as a level is easy")));
  const std::vector<ThemeResult> results =
      make_book(parse_themes("Theme,Word,Level\nA,cat,easy\nB,dog,meduim\n"), 1, {}, {});
  EXPECT_EQ(results[1].failure.value_or(Message()).id, "unknown-level");
}

TEST(Book, WordsInSeveralThemesAreNamed) {
  Messages notes;
  note_repeated_words({{"Pets", {{"cat", "Hen", "cat"}}}, {"Farm", {{"cow", "hen"}}}}, {}, &notes);
  EXPECT_THAT(detail::sentences_of(notes), ElementsAre("1 word is in more than one theme: hen (\"Pets\", \"Farm\")"));
}

}  // namespace
}  // namespace lexigrid::testing
