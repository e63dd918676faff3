#include "support/helpers.hpp"
#include "text/strings.hpp"

namespace lexigrid::testing {
namespace {

std::vector<std::string> words_of(const Dictionary& dictionary) {
  std::vector<std::string> words;
  words.reserve(dictionary.size());
  for (std::size_t i = 0; i < dictionary.size(); ++i) words.emplace_back(dictionary.word(i));
  return words;
}

TEST(Dictionary, SortsByFoldedFormAndKeepsTheFirstSpelling) {
  EXPECT_THAT(words_of(Dictionary::parse("zoo Polish\r\npolish,été;Straße\t\"strand\" strasse\rzoo")),
              ElementsAre("Polish", "strand", "Straße", "zoo", "été"));
}

TEST(Dictionary, SkipsEntriesWithMarksInOneNote) {
  Notes notes;
  EXPECT_THAT(words_of(Dictionary::parse("ain't A&M 3rd cat " + std::string(256, 'a'), {}, &notes)),
              ElementsAre("3rd", "cat"));
  EXPECT_THAT(notes, ElementsAre(AllOf(HasSubstr("2 entries with marks"), HasSubstr("1 entry of more than 255"))));
  EXPECT_EQ(Dictionary::parse(std::string(255, 'a')).size(), 1U);
}

TEST(Dictionary, SkipsCapitalizedEntriesOnRequest) {
  EXPECT_THAT(words_of(Dictionary::parse("Paris NATO Polish polish Élan élan", {.skip_capitalized = true})),
              ElementsAre("polish", "élan"));
  EXPECT_THAT(error_from([] { Dictionary::parse("CAT DOG", {.skip_capitalized = true}); }),
              HasSubstr("--skip-capitalized"));
}

TEST(Dictionary, RefusesWhatIsNotAWordList) {
  EXPECT_THAT(error_from([] { Dictionary::parse(" \n"); }), HasSubstr("empty"));
  EXPECT_THAT(error_from([] { Dictionary::parse("3\ncat/S\ndog\nrun/G"); }), HasSubstr("line 2: this is a Hunspell"));
  EXPECT_THAT(error_from([] { Dictionary::from_words({}); }), HasSubstr("empty"));
  EXPECT_THAT(error_from([] { Dictionary::from_words({"cat", "--"}); }), HasSubstr("no letters"));
  EXPECT_THAT(error_from([] { Dictionary::from_words({std::string(256, 'a')}); }), HasSubstr("255"));
  EXPECT_THAT(error_from([] { Dictionary::english({.language = "Turkish"}); }), HasSubstr("language code"));
}

TEST(Dictionary, HoldsThousandsOfDifferentLetters) {
  std::vector<std::string> words(20'000);
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (const std::size_t letter : {i, i * 7 % words.size()})
      detail::append_code_point(words[i], static_cast<char32_t>(0x4E00 + letter));
  }
  const Dictionary dictionary = Dictionary::from_words(words);
  EXPECT_EQ(words_of(dictionary), words);
  EXPECT_TRUE(
      std::all_of(words.begin(), words.end(), [&](const std::string& word) { return dictionary.contains(word); }));
  EXPECT_FALSE(dictionary.contains(words[5].substr(0, 3)));
}

TEST(Dictionary, EnglishIsBuiltIn) {
  const Dictionary english = Dictionary::english();
  const Dictionary common = Dictionary::common_english();
  EXPECT_GT(english.size(), 240'000U);
  for (const char* const word : {"colour", "color", "cafe", "house"})
    EXPECT_TRUE(english.contains(word) && common.contains(word)) << word;
  EXPECT_TRUE(english.contains("zymurgy"));
  EXPECT_FALSE(common.contains("zymurgy"));
  EXPECT_FALSE(english.contains("london"));
  EXPECT_TRUE(Dictionary::english({.fold_accents = true}).contains("café"));
}

TEST(WordList, ReadsListsAsPeopleWriteThem) {
  for (const char* const text :
       {"cat\nice cream\nT-Rex\n", "cat, ice cream;T-Rex", "cat\tice cream\r\n\r\nT-Rex", "- cat\n* ice cream\n• T-Rex",
        "1. cat\n2) ice cream\n(3) T-Rex", "1,cat\n2,ice cream\n3,T-Rex", "Words:\n\"cat\",\"ice cream\",T-Rex",
        "cat      ice\u00A0cream\nT-Rex", R"(["cat", "ice cream", "T-Rex"])"}) {
    EXPECT_THAT(parse_word_list(text), ElementsAre("cat", "ice cream", "T-Rex")) << text;
  }
}

TEST(WordList, KeepsWhatBelongsToAnEntry) {
  EXPECT_THAT(parse_word_list("Star Wars: Andor\n7 Up\n3.14\n\"Washington, D.C.\"\nwords"),
              ElementsAre("Star Wars: Andor", "7 Up", "3.14", "Washington, D.C.", "words"));
  EXPECT_THAT(parse_word_list("red\x1b[31m"), ElementsAre("red[31m"));
  EXPECT_THAT(error_from([] { parse_word_list(" , \n-\n"); }), HasSubstr("empty"));
}

}  // namespace
}  // namespace lexigrid::testing
