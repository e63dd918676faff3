// From a spreadsheet to a book.
#include "lists/themes.hpp"
#include "support/pages.hpp"

namespace lexigrid::testing {
namespace {

std::string summary_of(const std::vector<Theme>& themes) {
  std::string text;
  for (const Theme& theme : themes) {
    const WordList& list = theme.list;
    text += theme.title + ':';
    for (std::size_t word = 0; word < list.words.size(); ++word)
      text += ' ' + list.words[word] +
              (word < list.clues.size() && !list.clues[word].empty() ? '=' + list.clues[word] : "");
    text += ';';
  }
  return text;
}

TEST(Themes, AreReadWhereTheLayoutIsPlain) {
  for (const char* const table : {
           "Pets,cat,dog,hen\nFruit,fig,plum,\n",
           "\xEF\xBB\xBFsep=;\r\n;;;;\r\n;Pets;cat;dog;hen\r\n;Fruit;fig;plum;\r\n",
           "Theme,Word 1,Word 2,Word 3\nPets,cat,dog,hen\nFruit,fig,plum\n",
           "No,Title,Word 1,Word 2,Word 3\n1,Pets,cat,dog,hen\n2,Fruit,fig,plum\n",
           "My book,,,\nPets,cat,dog,hen\nFruit,fig,plum,\n",
           "Title,Words\nPets,\"cat, dog, hen\"\nFruit,\"fig, plum\"\n",
           "Pets: cat, dog, hen\nFruit: fig, plum\n",
           "Pets:\ncat, dog\nhen\n\nFruit:\nfig, plum\n",
           "Title,Level,Word 1,Word 2,Word 3\nPets,Easy,cat,dog,hen\nFruit,Hard,fig,plum\n",
           "Puzzle,Theme,Word\n1,Pets,cat\n1,Pets,dog\n1,Pets,hen\n2,Fruit,fig\n2,Fruit,plum\n",
           "Pets\tFruit\ncat\tfig\ndog\tplum\nhen\n",
           "| Pets | Fruit |\n|---|---|\n| cat | fig |\n| dog | plum |\n| hen | |\n",
           "Pets\ncat\ndog\nhen\n\nFruit\nfig\nplum\n",
           "Theme,Word\nPets,cat\nFruit,fig\nPets,dog\npets,hen\nFruit,plum\n",
           "Word,Topic\ncat,Pets\ndog,Pets\nhen,Pets\nfig,Fruit\nplum,Fruit\n",
           "Pets,cat\nPets,dog\nPets,hen\nFruit,fig\nFruit,plum\n",
           "Pets,cat\n,dog\n,hen\nFruit,fig\n,plum\n",
       }) {
    EXPECT_EQ(summary_of(parse_themes(table)), "Pets: cat dog hen;Fruit: fig plum;") << table;
  }
}

TEST(Themes, InCapitalsAreToldByTheirShape) {
  EXPECT_EQ(summary_of(parse_themes("Pets,Cat,Dog,Hen,Rat\nFruit,Fig,Plum,,\nTrees,Elm,Oak,Ash,\n")),
            "Pets: Cat Dog Hen Rat;Fruit: Fig Plum;Trees: Elm Oak Ash;");
  EXPECT_EQ(summary_of(parse_themes("Beach: Sand, Sea Shell\nSpace: Mars, Orbit\n", {ThemeLayout::rows})),
            "Beach: Sand Sea Shell;Space: Mars Orbit;");
  EXPECT_EQ(summary_of(parse_themes("Week 1: Pets,Cat\nWeek 2: Fruit,Fig\n", {ThemeLayout::rows})),
            "Week 1: Pets: Cat;Week 2: Fruit: Fig;");
}

TEST(Themes, KeepTheirClues) {
  for (const char* const table : {"Theme,Clue,Word\nPets,\"It purrs, often\",cat\nPets,,dog\n",
                                  "Pets,cat,\"It purrs, often\"\nPets,dog\n", "Pets;cat: It purrs, often;dog\n"})
    EXPECT_EQ(summary_of(parse_themes(table)), "Pets: cat=It purrs, often dog;") << table;
}

TEST(Themes, AreNeverGuessed) {
  const std::string table = "PETS,CAT,DOG\nFRUIT,FIG,PLUM\nTREES,ELM,OAK\n";
  EXPECT_THAT(error_from([&] { parse_themes(table); }),
              AllOf(HasSubstr("--themes rows"), HasSubstr("--themes columns"), HasSubstr("--themes pairs")));
  EXPECT_EQ(summary_of(parse_themes(table, {ThemeLayout::rows})), "PETS: CAT DOG;FRUIT: FIG PLUM;TREES: ELM OAK;");
  EXPECT_EQ(summary_of(parse_themes(table, {ThemeLayout::columns})), "PETS: FRUIT TREES;CAT: FIG ELM;DOG: PLUM OAK;");
  EXPECT_THAT(error_from([] { parse_themes("Pets,cat,dog\n,fig,plum\n", {ThemeLayout::rows}); }),
              HasSubstr("has no title"));
  EXPECT_THAT(error_from([] { parse_themes("Pets,cat,It purrs,often\n", {ThemeLayout::pairs}); }),
              HasSubstr("line 1: this row has more"));
  for (const char* const nothing : {"", ",,\n", "Theme,Word\n", R"(["a", "b"])"})
    EXPECT_THROW(parse_themes(nothing), Error) << nothing;
}

TEST(Themes, AreToldFromOneList) {
  using enum detail::LikeABook;
  const auto likeness = [](const std::string& text) {
    return detail::likeness_to_a_book(text, {}, WordList::parse(text));
  };
  EXPECT_EQ(likeness("Theme,Word\nPets,cat\nPets,dog\nFruit,fig\nFruit,plum\n"), perhaps);
  EXPECT_EQ(likeness("Pets,a,b,c,d\nFruit,e,f,g,h\nTrees,i,j,k,l\n"), yes);
  EXPECT_EQ(likeness("Theme,Words\nPets,\"cat, dog\"\nFruit,\"fig, plum\"\n"), perhaps);
  EXPECT_EQ(likeness("Word,Clue\ncat,It purrs, and it hunts\ndog,It barks, runs, and digs\n"), no);
  std::string long_book = "Theme,Word\n";
  for (char word = 'a'; word <= 'z'; ++word) long_book += std::string("Pets,pet") + word + "\nFruit,fig" + word + '\n';
  EXPECT_EQ(likeness(long_book), yes);
  for (const char* const list :
       {"cat,dog,hen\nfig,plum,pear\n", "Word,Clue\ncat,It purrs\ndog,It barks\n", "cat\ndog\n\nhen\nfig\n",
        "cat: It purrs, often\ndog: It barks, often\n", "#,Word\n1,cat\n2,dog\n"})
    EXPECT_NE(likeness(list), yes) << list;
}

TEST(Clues, AreReadAsTeachersWriteThem) {
  const auto read = [](const std::string& text, bool typed = false) {
    return summary_of({{"", WordList::parse(text, {.typed = typed})}});
  };
  EXPECT_EQ(read("spider: It has eight legs, and spins", true), ": spider=It has eight legs, and spins;");
  EXPECT_EQ(read("cat: It purrs, dog: It barks", true), ": cat=It purrs dog=It barks;");
  EXPECT_EQ(read("ant\nspider: It has eight legs\nbee, fly\n"), ": ant spider=It has eight legs bee fly;");
  EXPECT_EQ(read("perro: dog\ngato: cat\n"), ": perro=dog gato=cat;");
  EXPECT_EQ(read("spider,It has eight legs\nsnail,\"Slow, with a shell\"\n"),
            ": spider=It has eight legs snail=Slow, with a shell;");
  EXPECT_EQ(read("spider\tIt has eight legs, and spins\nsnail\tIt is slow\n"),
            ": spider=It has eight legs, and spins snail=It is slow;");
  for (const char* const list :
       {"1,cat,It purrs at night\n2,dog,It barks, if you ring\n", "cat;It purrs at night\ndog;It barks, if you ring\n",
        "cat- It purrs at night\ndog- It barks, if you ring\n",
        "cat (n.):It purrs at night\ndog (noun):It barks, if you ring\n",
        "It purrs at night\tcat\nIt barks, if you ring\tdog\n",
        "Λέξη;Ορισμός\ncat;It purrs at night\ndog;It barks, if you ring\n",
        "Frage;Antwort\nIt purrs at night;cat\nIt barks, if you ring;dog\n",
        "Vocabulary Word,Student-Friendly Definition\ncat,It purrs at night\ndog,It barks, if you ring\n"})
    EXPECT_EQ(read(list), ": cat=It purrs at night dog=It barks, if you ring;") << list;
  EXPECT_EQ(read("cat: It purrs, softly\ndog: It barks, loudly\n"), ": cat=It purrs, softly dog=It barks, loudly;");
  EXPECT_EQ(read("Paris: Capital of France\nRome: Capital of Italy\nWashington, D.C.: Capital of the USA\n"),
            ": Paris=Capital of France Rome=Capital of Italy Washington, D.C.=Capital of the USA;");
  EXPECT_EQ(read("Up\nAvatar: The Way of Water\n", true), ": Up Avatar: The Way of Water;");
  EXPECT_EQ(read("ice cream,hot dog,apple pie\ncake,fish and chips,tea\n"),
            ": ice cream hot dog apple pie cake fish and chips tea;");
}

TEST(Clues, AreNotCutFromAPhrase) {
  const auto read = [](const std::string& text) { return summary_of({{"", WordList::parse(text, {.typed = true})}}); };
  for (const char* const list : {"E=mc squared", "AT&T\nratio 3:2 mix\npre- and post-war", "cat\npre- and post-war"})
    EXPECT_THAT(WordList::parse(list, {.typed = true}).clues, ::testing::IsEmpty()) << list;
  EXPECT_EQ(read("cat:It purrs"), ": cat=It purrs;");
  EXPECT_EQ(read("cat:it purrs\ndog:it barks"), ": cat=it purrs dog=it barks;");
}

TEST(Book, HasOneSizeOfGridAndTypeAndAPageForEachPuzzle) {
  for (const bool large_print : {false, true}) {
    const PageOptions page{.large_print = large_print,
                           .size = PageSize::parse(large_print ? "letter" : "6x9"),
                           .bound = true,
                           .name_line = false,
                           .keys_per_page = 0,
                           .book_title = "Sixty"};
    const std::vector<Theme> themes = some_themes(60, 24);
    const std::vector<Puzzle> puzzles = puzzles_of(make_book(themes, 1, {}, page));
    Messages notes;
    const std::vector<Page> pages = lay_out(puzzles, page, &notes);
    EXPECT_THAT(notes, IsEmpty());
    ASSERT_GE(pages.size(), 4U + 60 + 15);
    EXPECT_THAT(joined_text(pages[2]), AllOf(HasSubstr("60 Theme 60 64 "), HasSubstr("Answer key 65 ")));
    const auto sizes_on = [](const Page& one) {
      std::set<double> sizes;
      for (const Page::Text& text : one.texts) sizes.insert(text.size);
      return sizes;
    };
    for (std::size_t index = 0; index < themes.size(); ++index) {
      EXPECT_EQ(puzzles[index].grid.size(), puzzles[0].grid.size());
      EXPECT_EQ(sizes_on(pages[4 + index]), sizes_on(pages[4]));
      EXPECT_THAT(texts_on(pages[4 + index]), ::testing::IsSupersetOf(themes[index].list.words));
    }
    EXPECT_GE(*sizes_on(pages[4]).begin(), large_print ? 16 : 9);
  }
}

TEST(Book, OneLongPhraseWidensOnlyItsOwnGrid) {
  std::vector<Theme> themes = some_themes(3, 20);
  themes[1].list.words[0] = "Franklin Delano Roosevelt";
  const PageOptions page{
      .large_print = true, .parts = {.key = false}, .size = PageSize::parse("letter"), .name_line = false};
  const std::vector<Puzzle> puzzles = puzzles_of(make_book(themes, 1, {}, page));
  EXPECT_EQ(puzzles[1].grid.cols(), 23);
  EXPECT_LT(puzzles[0].grid.cols(), 20);
  EXPECT_EQ(puzzles[0].grid.size(), puzzles[2].grid.size());
  EXPECT_EQ(lay_out(puzzles, page).size(), 3U);
}

TEST(Book, ItsGutterGrowsWithItsPagesAndChangesSides) {
  const Puzzle puzzle = make_puzzle({"cat"});
  for (const auto& [count, inches] : {std::pair<std::size_t, double>(75, 0.625), {76, 0.75}, {151, 0.875}}) {
    const std::vector<Page> pages =
        lay_out(std::vector(count, puzzle), {.size = PageSize::parse("6x9"), .bound = true});
    const double shift = (inches - 0.5) * 72 / 2;
    EXPECT_NEAR(pages[0].texts.back().at.x, 216 + shift, 0.01);
    EXPECT_NEAR(pages[1].texts.back().at.x, 216 - shift, 0.01);
  }
  Messages notes;
  lay_out(std::vector(76, puzzle), {.gutter = 27, .bound = true}, &notes);
  EXPECT_THAT(detail::sentences_of(notes), ElementsAre(HasSubstr("at least 0.5 inches")));
}

TEST(Book, EveryThemeIsTriedThoughSomeFail) {
  const std::vector<ThemeResult> results =
      make_book({{"Long", {{"elephant"}}}, {"Fine", {{"cat"}}}, {"Empty"}, {"Full", {{"abc", "def", "ghi", "jkl"}}}}, 1,
                {.size = Size{3, 3}}, {});
  EXPECT_THAT(results[0].failure.value_or(Message()).to_string(), HasSubstr("too long"));
  EXPECT_EQ(results[1].puzzles.size(), 1U);
  EXPECT_THAT(results[2].failure.value_or(Message()).to_string(), HasSubstr("empty"));
  EXPECT_EQ(results[3].failure.value_or(Message()).kind, Message::Kind::unmet);
}

}  // namespace
}  // namespace lexigrid::testing
