// Grids as people save them.
#include "support/helpers.hpp"

namespace lexigrid::testing {
namespace {

using namespace std::string_literals;

struct Form {
  std::string text;
  std::string grid = "cats/dogx/bird";
  std::string words = {};
  std::string note = {};
};

void expect_forms(const std::vector<Form>& forms, const GridOptions& options = {}) {
  for (const Form& form : forms) {
    SCOPED_TRACE(form.text);
    GridFile file;
    ASSERT_EQ(error_from([&] { file = GridFile::parse(form.text, options); }), error_from([] {}));
    EXPECT_EQ(file.grid.to_string(), form.grid);
    EXPECT_EQ(file.words, pieces(form.words));
    if (form.note.empty() && form.words.empty()) {
      EXPECT_THAT(file.notes, IsEmpty());
    } else {
      EXPECT_THAT(file.notes, Contains(HasSubstr(form.note)));
    }
  }
}

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(GridText, ReadsAnyEncodingAndLineEnd) {
  expect_forms({
      {"CATS\nDOGX\nBIRD\n"},
      {"cats\r\ndogx\r\nbird"},
      {"cats\rdogx\rbird\r"},
      {"\xEF\xBB\xBF"
       "Cats  \nDogx\t\nBird\n\n\n"},
      {utf16("cats\r\ndogx\r\nbird\r\n", false)},
      {utf16("c\ta\tt\ts\nd\to\tg\tx\nb\ti\tr\td", true)},
      {"ＣＡＴＳ\nｄｏｇｘ\nbird"},
      {"c\u00A0a\u00A0t\u00A0s\nd\u3000o g x\nb i\u200B r d"},
      {"\xC9T\n\xC9X", "ét/éx", "", "Windows-1252"},
      {"E\u0301T\nÉX", "ét/éx"},
  });
  expect_forms({{"\xAF\xD3\n\xA3W", "żó/łw"}, {"żó\nłw", "żó/łw", "", "read as UTF-8"}}, {.encoding = "windows-1250"});
  expect_forms({{"\xCB\xCF\xD4", "кот/"}}, {.encoding = "koi8-r"});
  expect_forms({{"\xD2\xBB\xD0\xC4", "一心/"}}, {.encoding = "gb18030"});
}

TEST(GridText, ReadsAnySeparator) {
  expect_forms({
      {"C A T S\nD  O G\tX\n  B I R D"},
      {"c,a,t,s\nd, o, g, x\nb,i,r,d,"},
      {"c;a;t;s\nd;o;g;x\nb;i;r;d"},
      {"c|a|t|s\nd|o|g|x\nb|i|r|d"},
      {"\"c\",\"a\",\"t\",\"s\"\n\"d\",\"o\",\"g\",\"x\"\n\"b\",\"i\",\"r\",\"d\""},
      {"| c | a | t | s |\n|---|:-:|---|---|\n| d | o | g | x |\n| b | i | r | d |"},
      {"| | | | |\n|-|-|-|-|\n|c|a|t|s|\n|d|o|g|x|\n|b|i|r|d|"},
      {",,,,,,\n,,c,a,t,s,\n,,d,o,g,x,\n,,b,i,r,d,\n,,,,,,"},
      {",cats,\n,dogx,\n,bird,"},
      {R"(["cats", "dogx", "bird"])"},
      {R"([["c","a","t","s"], ["d","o","g","x"], ["b","i","r","d"]])"},
      {R"({"format": 1, "grid": ["c a t s", "d o g x", "b i r d"], "matches": [{"word": "cat"}]})"},
      {"```json\n[\"cats\", \"dogx\", \"bird\"]\n```\n"},
      {"```\ncats\ndogx\nbird\n```\n"},
      {"sep=;\nc;a;t;s\nd;o;g;x\nb;i;r;d", "cats/dogx/bird", "", "sep="},
      {"a,b,Remarks\nc,d,e", "ab[remarks]/cde", "", "as one tile"},
      {"cats/dogx/bird"},
      {"c a t s / d o g x / b i r d\n"},
      {"cats dogx bird"},
      {"catsdogx", "catsdogx/"},
      {"c a t", "cat/"},
  });
}

TEST(GridText, ReadsASizeHeader) {
  expect_forms({
      {"3 4\nC A T S\nD O G X\nB I R D\n"},
      {"3\n4\ncatsdogxbird"},
      {"3 4 cats dogx bird"},
      {"3 4\n\ncatsd\nogxbird"},
      {"2 1\nTh\nE", "[th]/e"},
      {"2 2\n1 2\n3 4", "12/34"},
      {"1 2 3\n4 5 6", "123/456"},
      {"12\n34\n56", "12/34/56"},
      {"Pets\n\n2 2\nox\nxx\n\nox\nxo", "ox/xx", "ox,xo"},
  });
}

TEST(GridText, SkipsATitleWithANote) {
  const std::string grid = "cats/dogx/bird";
  expect_forms({
      {"Pets!\n\ncats\ndogx\nbird", grid, "", "line 1: skipped the title"},
      {"ZOO\n\ncats\ndogx\nbird", grid, "", "ZOO"},
      {"Animals\nCATS\nDOGX\nBIRD", grid, "", "Animals"},
      {"My puzzle\nName: ____\ncats\ndogx\nbird", grid, "", "My puzzle"},
      {"# Week 3\n|c|a|t|s|\n|-|-|-|-|\n|d|o|g|x|\n|b|i|r|d|", grid, "", "Week 3"},
      {"Pets,,,\nC,A,T,S\nD,O,G,X\nB,I,R,D", grid, "", "Pets"},
      {"Animals\n\ncats/dogx/bird", grid, "", "Animals"},
  });
}

TEST(GridText, TakesAWordListFromAroundTheGrid) {
  const std::string grid = "cats/dogx/bird";
  expect_forms({
      {"cats\ndogx\nbird\n\ncat\nice cream", grid, "cat,ice cream"},
      {"cats\ndogx\nbird\nWords:\ncats\nbird", grid, "cats,bird"},
      {"cats\ndogx\nbird\n\nWORDS\n- cat\n- dog", grid, "cat,dog"},
      {"cats\ndogx\nbird\nWörter: cat, dog", grid, "cat,dog"},
      {"c a t s\nd o g x\nb i r d\n\ncats\nbird", grid, "cats,bird"},
      {"CAT,DOG\nc,a,t,s\nd,o,g,x\nb,i,r,d", grid, "CAT,DOG"},
      {"Pets\n\nWords: cat, dog\n\ncats\ndogx\nbird", grid, "cat,dog"},
      {"cats/dogx/bird\n\ncat\ndog", grid, "cat,dog"},
      {"ICECREAM\nWords:\nice\ncar", "icecream/", "ice,car"},
      {"ICECREAM\n\nice\ncream", "icecream/", "ice,cream"},
  });
  EXPECT_THAT(GridFile::parse(R"({"grid": ["ab"], "matches": [{"word": "ab"}], "seed": 1})").words, ElementsAre("ab"));
}

TEST(GridText, SkipsLabelsAndBorders) {
  const std::string grid = "cats/dogx/bird";
  expect_forms({
      {"  1 2 3 4\n1 c a t s\n2 d o g x\n3 b i r d", grid, "", "rows and columns"},
      {",A,B,C,D\n1,c,a,t,s\n2,d,o,g,x\n3,b,i,r,d", grid, "", "rows and columns"},
      {"  0 1 2 3\nA c a t s\nB d o g x\nC b i r d", grid, "", "rows and columns"},
      {"1 2 3 4\nc a t s\nd o g x\nb i r d", grid, "", "labels of the columns"},
      {"1. cats\n2. dogx\n3. bird", grid, "", "labels of the rows"},
      {"Pets\n\n0 | c a t s\n1 | d o g x\n2 | b i r d", grid, "", "labels of the rows"},
      {"+---------+\n| c a t s |\n| d o g x |\n| b i r d |\n+---------+"},
      {"┌─┬─┬─┬─┐\n│c│a│t│s│\n├─┼─┼─┼─┤\n│d│o│g│x│\n├─┼─┼─┼─┤\n│b│i│r│d│\n└─┴─┴─┴─┘"},
      {"A B C D\nc a t s", "abcd/cats", "", "if it labels the columns"},
      {"1 2 3\n2 4 6\n3 6 9", "123/246/369"},
  });
}

TEST(GridText, ReadsAProgramsListsAndHoles) {
  expect_forms({
      {"[['c','a','t','s'],\n ['d','o','g','x'],\n ['b','i','r','d'],]"},
      {"board = ['cats', 'dogx', 'bird']", "cats/dogx/bird", "", "board ="},
      {"['c', 'a', 't', 's']\n['d', 'o', 'g', 'x']\n['b', 'i', 'r', 'd']"},
      {"[['c' 'a' 't' 's']\n ['d' 'o' 'g' 'x']\n ['b' 'i' 'r' 'd']]"},
      {"_a_\nbcd\n___", ".a./bcd/..."},
      {R"([" a ", "bcd", "e f"])", ".a./bcd/e.f", "", "spaces"},
      {R"([[" ", "a"], ["b", "c"]])", ".a/bc"},
  });
}

TEST(GridText, FindsAListAboveTheGridOrRightBelowIt) {
  const std::string grid = "cats/dogx/bird";
  expect_forms({
      {"cat\ndog\nbird\n\nc a t s\nd o g x\nb i r d", grid, "cat,dog,bird", "above"},
      {"Pets\n\ncat, dog\n\ncats\ndogx\nbird", grid, "cat,dog", "above"},
      {"Cats/\n\nWords:\ncat\ndog", "cats/", "cat,dog", "below"},
      {"3 4\nc a t s\nd o g x\nb i r d\ncat\ndog", grid, "cat,dog", "below"},
      {"cats\ndogx\nbird\n\ncat  dog  ice cream", grid, "cat,dog,ice cream", "below"},
  });
}

TEST(GridText, ReadsWhatMakePrintsWithoutItsKey) {
  const Puzzle puzzle = make_puzzle({"cat", "ice cream", "horse"}, {.seed = 1, .shape = "heart"});
  std::string text;
  write_report(into(text), puzzle);
  const GridFile file = GridFile::parse(text);
  EXPECT_EQ(file.grid, puzzle.grid);
  EXPECT_THAT(file.words, ElementsAre("cat", "ice cream", "horse"));
  EXPECT_THAT(file.notes, Contains(HasSubstr("skipped the key")));
}

TEST(GridText, EqualLinesBelowABlankAreRowsOnlyWhereNothingElseFits) {
  const std::string text = "cats\ndogx\n\nbird\nfish";
  EXPECT_THAT(error_from([&] { Grid::parse(text); }),
              AllOf(HasSubstr("line 4"), HasSubstr("Words:"), HasSubstr("--size")));
  expect_forms({{text, "cats/dogx/bird/fish", "", "as one grid"}}, {.words_given = true});
  expect_forms({{text, "cats/dogx/bird/fish", "", "as one grid"},
                {"cats\n\ndogx\nbird\nfish", "cats/dogx/bird/fish", "", "as one grid"},
                {"cat\ndog\nhen\n\ngod\ntag", "cat/dog/hen", "god,tag"},
                {"Pets\n\nCATS\nDOGX\nBIRD", "cats/dogx/bird", "", "title"},
                {"pet\n\ncat\ndog\nhen", "cat/dog/hen", "", "title"},
                {"P E T\n\nC A T\nD O G\nH E N", "cat/dog/hen", "", "title"}},
               {.boggle = true});
  EXPECT_THAT(error_from([] { board_of("cat\ndog\nhen\n\nelm\noak\nfir"); }), HasSubstr("could be more rows"));
  EXPECT_THAT(error_from([] { board_of("c a t\nd o g\nh e n\n\ne l m\no a k\nf i r"); }), HasSubstr("another grid"));
  expect_forms({{text, "cats/dogx/bird/fish"}}, {.size = Size{4, 4}});
  expect_forms({{text, "cats/dogx", "bird,fish"}}, {.size = Size{2, 4}});
}

TEST(GridText, ReadsWhatWorksheetsAndContestsPutAroundAGrid) {
  expect_forms({
      {"cats\n\ndogx\n\nbird", "cats/dogx/bird", "", "as one grid"},
      {"c a t s\n\nd o g x\nb i r d", "cats/dogx/bird", "", "as one grid"},
      {"R1 c a t s\nR2 d o g x\nR3 b i r d", "cats/dogx/bird", "", "labels"},
      {"Row 1: cats\nRow 2: dogx\nRow 3: bird", "cats/dogx/bird", "", "labels"},
      {"A B C\nc a t\nd o g\nh e n", "cat/dog/hen", "", "labels"},
      {"a b c\nd e f\ng h i\nj k l", "abc/def/ghi/jkl"},
      {"c a t s\nd o g x\nb i r d\ncats dog bird", "cats/dogx/bird", "cats,dog,bird"},
      {"c a t s\nd o g x\nb i r d\ncats\ndog\n", "cats/dogx/bird", "cats,dog"},
      {"c a t s   Words:\nd o g x   cat\nb i r d   red hen\n          bird", "cats/dogx/bird", "cat,red hen,bird"},
      {"cat,,c,a,t,s\ndog,,d,o,g,x\n,,b,i,r,d", "cats/dogx/bird", "cat,dog"},
      {"C A T S\nDO G X\nB I RD", "cats/dogx/bird", "", "lack a space"},
      {"3\n4\n2\ncat\nbird\ncats\ndogx\nbird", "cats/dogx/bird", "cat,bird"},
      {"3 4\ncats\ndogx\nbird\n2\ncat\nbird", "cats/dogx/bird", "cat,bird"},
      {"c e\nl·l a", "ce/[l·l]a"},
  });
  EXPECT_EQ(words_in(BoggleSolver(Dictionary::parse("cel·la")).solve(board_of("C E/L·L A")).words), "cel·la");
}

TEST(GridText, FindsAGridUnderAnyKeyOfJson) {
  expect_forms({{R"({"id": "day-1", "size": 3, "tiles": ["cats", "dogx", "bird"]})"},
                {R"({"data": {"today": [["c", "a"], ["t", "s"]]}})", "ca/ts"},
                {R"({"board": "cats/dogx/bird"})"},
                {R"(["c", "a", "t", "d", "o", "g", "h", "e", "n"])", "cat/dog/hen", "", "square"}});
  for (const char* const solution : {R"(["ELM"])", R"({"ELM": [[1, 1], [3, 1]]})"}) {
    const GridFile ipuz = GridFile::parse(
        std::string(
            R"({"kind": ["http://ipuz.org/wordsearch#1"], "puzzle": [["E", "L", {"cell": "M", "style": {"color": 1}}], [null, "K", "#"]], "solution": )") +
        solution + '}');
    EXPECT_EQ(ipuz.grid.to_string(), "elm/.k.");
    EXPECT_THAT(ipuz.words, ElementsAre("ELM"));
  }
  EXPECT_THAT(error_from([] { Grid::parse(R"({"a": [["x"], ["y"]], "b": [["z"], ["y"]]})"); }), HasSubstr("keep one"));
  EXPECT_THAT(error_from([] { board_of("[[15, 4], [17, 18]]"); }), HasSubstr("holds the number 15"));
}

TEST(GridText, ReadsBoggleBoards) {
  expect_forms({{"abcdefghi", "abc/def/ghi"},
                {"quitabcdefghijklm", "[qu]ita/bcde/fghi/jklm"},
                {"qui/te", "[qu]i/te"},
                {"qu/it", "[qu]u/it"},
                {"Q:dl I\nT E", "[qu:dl]i/te"},
                {"[th]e/#?", "[th]e/.?"},
                {"a b c d e f g h i", "abc/def/ghi", "", "square"},
                {"abcd/", "abcd/"}},
               Rules().grid_options());
  expect_forms({{"abcdef", "abc/def"}, {"a,b,c,d,e,f", "abc/def"}}, {.boggle = true, .size = Size{2, 3}});
  EXPECT_THAT(error_from([] { board_of("abcde"); }),
              AllOf(HasSubstr("5 letters"), HasSubstr("--size"), HasSubstr("/")));
}

TEST(GridText, ErrorsNameTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> errors{
      {"cats\ndog\nbird", "line 2: the row \"dog\" has 3 cells where the others have 4"},
      {"cat\ndogx\nbird", "line 1: the row \"cat\" has 3 cells where the others have 4"},
      {"Cat\ndogx\nbird", "line 1: the row"},
      {"c a t\n\nd o g x\nb i r d", "line 1: the row"},
      {"cat\n\ndogx\n\nbird", "line 1: the row"},
      {"cats\n\ndogx\n\nbir", "line 5: the row"},
      {"cats/dog", "3 cells where the others have 4"},
      {"PETS\nc a t s\nd o g x", "line 1: \"PETS\" could be a title or the grid's first row"},
      {"3 4\ncats\ndogx\n\nbird!", "line 1: the header says 3x4, which is 12 cells, but 8 follow"},
      {"9999 9999\nab", "25 million"},
      {"a,b,c\nd,,f", "line 2: column 2: an empty cell"},
      {"a,b,c\n,e,f", "line 2: column 1: an empty cell"},
      {"a,b,c\nd,e,", "line 2: column 3: an empty cell"},
      {"ca$s\ndogx\nbird", "line 1: column 3: stray symbol \"$\""},
      {"cats\ndo\x1bx", "U+001B"},
      {"A:xx B\nC D", "unknown bonus"},
      {"ab//cd", "empty row"},
      {"", "the grid is empty"},
      {" \n,,,\n", "the grid is empty"},
      {"[]", "the grid is empty"},
      {"[[\"a\"],\n[\"b\"", "line 2: this is not valid JSON"},
      {R"([["a", "b"], ["c"]])", "row 2 has 1 cell where row 1 has 2"},
      {R"(["ab", "cd", "e"])", "row 3"},
      {R"([["a", null]])", "an empty cell"},
      {R"({"format": 2, "grid": ["a"]})", "later release"},
      {"PK\x03\x04", "zip"},
      {"\x1F\x8B\x08", "gzip"},
      {"a\0b\0"s, "binary"},
  };
  for (const auto& bad : errors) {
    EXPECT_THAT(error_from([&] { Grid::parse(bad.first); }), HasSubstr(bad.second)) << bad.first;
  }
  EXPECT_THAT(error_from([] { Grid::parse("ab/cd", {.size = Size{1, 4}}); }), HasSubstr("is 2x2, but --size says 1x4"));
  EXPECT_THAT(error_from([] { Grid::parse("ab\n", {.encoding = "no-such"}); }), HasSubstr("unknown encoding"));
}

TEST(Grid, ShowsEachTile) {
  const Grid grid = Grid::parse("qU é:TW ß\n# ? i");
  EXPECT_EQ(grid.size(), (Size{2, 3}));
  EXPECT_EQ(grid.at({0, 0}).text, "Qu");
  EXPECT_EQ(grid.at({0, 1}), (Tile{Tile::Kind::letters, "É", Bonus::triple_word}));
  EXPECT_EQ(grid.at({0, 2}).text, "ß");
  EXPECT_EQ(grid.at({1, 0}).kind, Tile::Kind::hole);
  EXPECT_EQ(grid.at({1, 1}).kind, Tile::Kind::wildcard);
  EXPECT_EQ(Grid::parse("i", {.language = "tr"}).at({0, 0}).text, "İ");
  EXPECT_THAT(error_from([&] { return grid.at({2, 0}); }), HasSubstr("outside"));
}

TEST(Grid, IsMadeFromTilesWithNothingGuessed) {
  const Grid grid = Grid::from_tiles({{"1", "2"}, {"Th", "a:dl"}, {".", "?"}});
  EXPECT_EQ(grid.to_string(), "12/[th][a:dl]/.?");
  EXPECT_EQ(Grid::from_tiles({1, 2}, {grid.at({1, 1}), grid.at({2, 1})}).to_string(), "[a:dl]?/");
  EXPECT_THAT(error_from([] { Grid::from_tiles({{"a", "b"}, {"c"}}); }), HasSubstr("row 2"));
  EXPECT_THROW(Grid::from_tiles({{"a", "$"}}), Error);
  EXPECT_THROW(Grid::from_tiles({2, 2}, {Tile{}}), Error);
  EXPECT_THROW(Grid::from_tiles({}), Error);
}

TEST(Grid, LettersThatShareACapitalAreTheSameTile) { EXPECT_EQ(Grid::parse("ςµſ"), Grid::parse("ΣΜS")); }

TEST(Grid, ItsLineNeverLooksLikeAPath) {
  EXPECT_EQ(Grid::parse("##/ab").to_string(), "#./ab");
  EXPECT_EQ(Grid::parse("abc/#md").to_string(), "abc/#md");
}

TEST(Grid, ReadsSizes) {
  EXPECT_EQ(Size::parse("3X4"), (Size{3, 4}));
  EXPECT_EQ(Size::parse("3 × 4"), (Size{3, 4}));
  for (const char* const bad : {"", "x", "3x", "-3x4", "3x4x5", "0x4", "5001x5000", "99999999999999999999x1"}) {
    EXPECT_THROW(Size::parse(bad), Error) << bad;
  }
}

}  // namespace
}  // namespace lexigrid::testing
