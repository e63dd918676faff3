// What counts as one letter, and as the same letter.
#include "text/letters.hpp"
#include "support/helpers.hpp"
#include "text/format.hpp"
#include "text/simple.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"

namespace lexigrid::testing {
namespace {

TEST(Letters, KoreanJamoAndCatalanLAreACellEach) {
  LineSolver solver(Dictionary::from_words({"ㅋㅋ", "ㄱㅏ", "coŀlegi"}), {.min_length = 1});
  EXPECT_EQ(words_in(solver.solve(Grid::parse("ㅋㅋ/ㅎㅎ")).matches), "ㅋㅋ,ㅋㅋ");
  EXPECT_EQ(words_in(solver.solve(Grid::parse("ㄱㅏ/")).matches), "ㄱㅏ");
  const LineResult catalan = solver.solve(Grid::parse("coŀlegi/"));
  ASSERT_EQ(catalan.matches.size(), 1U);
  EXPECT_EQ(catalan.matches[0].length, 7);
}

TEST(Letters, EveryLetterOfUnicodeFindsItselfDoubled) {
  std::vector<std::string> words;
  std::string rows;
  for (char32_t code = 0x80; code < 0x3400; ++code) {
    std::string letter;
    detail::append_code_point(letter, code);
    try {
      if (Grid::parse(letter + letter + '/').cols() != 2 ||
          Grid::parse(letter + '/').at({0, 0}).kind != Tile::Kind::letters)
        continue;
    } catch (const Error&) {
      continue;
    }
    words.push_back(letter + letter);
    rows += letter + letter + '/';
  }
  EXPECT_GT(words.size(), 5000U);
  LineSolver solver(Dictionary::from_words(words), {.min_length = 1, .name_missing = true});
  EXPECT_THAT(solver.solve(Grid::parse(rows)).missing, IsEmpty());
}

TEST(Letters, EverySimpleLetterIsTidyAndKeepsApartFromItsNeighbours) {
  int count = 0;
  for (char32_t code = 0x80; code < 0x900; ++code) {
    std::string letter;
    detail::append_code_point(letter, code);
    if (!detail::is_simple(letter)) continue;
    ++count;
    EXPECT_TRUE(detail::is_letter(letter)) << letter;
    const std::string text = fmt::format("a{0}{0}字", letter);
    EXPECT_EQ(detail::tidy(text), text);
    EXPECT_EQ(detail::count_clusters(text), 4) << letter;
  }
  EXPECT_GT(count, 600);
  for (const char* const other : {"×", "e\u0301", "字", "ж\x80", "\xD0", "a\xB6", "\xD0z"})
    EXPECT_FALSE(detail::is_simple(other));
}

TEST(Letters, MarksInAnyOrderAreTheSameLetter) {
  EXPECT_TRUE(Dictionary::from_words({"q\u0323\u0307x"}).contains("q\u0307\u0323x"));
}

TEST(Letters, AFloodOfMarksStaysWithItsLetter) {
  const std::string flooded = "ca" + repeated("\u0301\u0323", 40'000) + "t";
  const Dictionary words = Dictionary::from_words({flooded});
  EXPECT_EQ(words.size(), 1U);
  EXPECT_FALSE(words.contains("cat"));
}

}  // namespace
}  // namespace lexigrid::testing
