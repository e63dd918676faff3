// Listed words, as people keep them.
#include "support/helpers.hpp"

namespace lexigrid::testing {
namespace {

/// Text without a line break is taken to be typed.
std::vector<std::string> words_of(std::string_view text) {
  return WordList::parse(text, {.typed = text.find_first_of("\r\n") == std::string_view::npos}).words;
}

TEST(WordList, ReadsListsAsPeopleWriteThem) {
  for (const char* const text :
       {"cat\nice cream\nT-Rex\n", "cat, ice cream;T-Rex", "cat\tice cream\r\n\r\nT-Rex", "- cat\n* ice cream\n• T-Rex",
        "1. cat\n2) ice cream\n(3) T-Rex", "1,cat\n2,ice cream\n3,T-Rex", "Words:\n\"cat\",\"ice cream\",T-Rex",
        "cat      ice\u00A0cream\nT-Rex", R"(["cat", "ice cream", "T-Rex"])"}) {
    EXPECT_THAT(words_of(text), ElementsAre("cat", "ice cream", "T-Rex")) << text;
  }
}

TEST(WordList, KeepsWhatBelongsToAnEntry) {
  EXPECT_THAT(words_of("\"Star Wars: Andor\"\n7 Up\n3.14\n\"Washington, D.C.\"\nwords"),
              ElementsAre("Star Wars: Andor", "7 Up", "3.14", "Washington, D.C.", "words"));
  EXPECT_THAT(WordList::parse("<b>", {.typed = true}).words, ElementsAre("<b>"));
  EXPECT_THAT(words_of("red\x1b[31m"), ElementsAre("red[31m"));
  EXPECT_THAT(error_from([] { words_of(" , \n-\n"); }), HasSubstr("empty"));
}

struct ListForm {
  std::string text;
  std::string note = {};
  std::string words = "elm,oak,red ash";
  std::string clues = {};  ///< Parted by bars.
};

void expect_lists(const std::vector<ListForm>& forms) {
  for (const ListForm& form : forms) {
    SCOPED_TRACE(form.text);
    Messages notes;
    const WordList list = WordList::parse(form.text, {}, &notes);
    EXPECT_EQ(list.words, pieces(form.words));
    EXPECT_EQ(list.clues, pieces(form.clues, '|'));
    if (form.note.empty()) {
      EXPECT_THAT(notes, IsEmpty());
    } else {
      EXPECT_THAT(detail::sentences_of(notes), Contains(HasSubstr(form.note)));
    }
  }
}

TEST(WordList, ReadsAProgramsList) {
  expect_lists({
      {R"(["\u00e9t\u00E9", "\ud840\udc00"])", "", "été,𠀀"},
      {"['elm', 'oak', 'red ash',]"},
      {"(\"elm\", \"oak\",\n \"red ash\")"},
      {"{'elm', 'oak', 'red ash'}"},
      {"export const trees: string[] = [\n  'elm', // first\n  `oak`,\n  \"red ash\",\n];\n", "skipped"},
      {R"(['it\'s', "l'eau"])", "", "it's,l'eau"},
  });
  EXPECT_THAT(error_from([] { WordList::parse("[\"elm\",\n\"oak\""); }), HasSubstr("line 2: this is not valid JSON"));
  EXPECT_THAT(error_from([] { WordList::parse(repeated("[", 100'000)); }), HasSubstr("limit of 64"));
}

TEST(WordList, KeepsATablesCluesApartFromItsWords) {
  const std::string words = "elm,oak,red ash";
  const std::string clues = "Tall|Has acorns, often|A red tree";
  expect_lists({
      {"Word,Clue\nelm,Tall\noak,\"Has acorns, often\"\nred ash,\"A red\ntree\"\n", "", words, clues},
      {"Week 3\n\n#;Meaning;Term\n1;Tall;elm\n2;Has acorns, often;oak\n3;A red tree;red ash\n", "heading", words,
       clues},
      {"| Word | Hint |\n|---|---|\n| elm | Tall |\n| oak | Has acorns, often |\n| red ash | A red tree |\n", "", words,
       clues},
      {"#separator:tab\n#html:true\n<b>elm</b>\tTall\noak\tHas acorns,&nbsp;often\nred ash\tA red<br>tree\n", "", words,
       clues},
      {"elm,oak\nred ash,yew\n", "", "elm,oak,red ash,yew"},
      {"Word,Excel\nOutlook,Teams\n", "", "Word,Excel,Outlook,Teams"},
  });
}

TEST(WordList, ReadsASheetAsItIsTyped) {
  expect_lists({
      {"1. elm - Very tall\n2. oak: Has acorns, often\n3. red ash – A red tree\n", "", "elm,oak,red ash",
       "Very tall|Has acorns, often|A red tree"},
      {"Tall: elm, oak\nSmall: red ash, yew\n", "", "elm,oak,red ash,yew"},
      {"Tall: elm, oak\nSmall: yew, \"ash; red\"\n", "", "elm,oak,yew,ash; red"},
      {"elm ____\noak ____\nyew ____\n", "", "elm,oak,yew"},
      {"elm  oak\nred ash  yew\n", "", "elm,oak,red ash,yew"},
      {"elm   oak\nred ash   yew\n", "", "elm,oak,red ash,yew"},
      {"Name: ______\nTrees of Week 3\n\nelm\noak\nred ash\n", "heading"},
      {"Yew\n\nElm\nOak\n", "", "Yew,Elm,Oak"},
      {"1. elm  2. oak\n3. red ash  4. yew\n", "", "elm,oak,red ash,yew"},
      {"a b c d\ne f g h\n", "", "a b c d,e f g h"},
      {"A. Elm\nB. Oak\nG. Ash\n", "", "A. Elm,B. Oak,G. Ash"},
      {"const trees = ['elm', 'oak', 'red ash'];\nexport default trees;\n", "export default"},
  });
}

TEST(WordList, SkipsNumberingAndCounts) {
  expect_lists({
      {"1- elm\n2- oak\n3- red ash\n"},
      {"1-elm\n2-oak\n3-red ash\n"},
      {"1 elm\n2 oak\n3 red ash\n"},
      {"1\nelm\n2\noak\n3\nred ash\n"},
      {"a. elm\nb. oak\nc. red ash\n"},
      {"7\telm\n9\toak\n12\tred ash\n"},
      {"elm 5120\noak 7\nred ash 30\n"},
      {"elm (2)\noak\nred ash (3)\n"},
      {"# trees\nelm\noak\nred ash\n", "heading"},
      {"Apollo 11\nGemini 4\n", "", "Apollo 11,Gemini 4"},
      {"Apollo 11\nApollo 13\n", "", "Apollo 11,Apollo 13"},
      {"Apollo 11\nrocket\nE. coli\n7-Eleven\n", "", "Apollo 11,rocket,E. coli,7-Eleven"},
  });
}

TEST(WordList, ALineOfFourWordsIsThoseWordsUnlessItIsAnArgument) {
  expect_lists({{"elm oak ash yew", "", "elm,oak,ash,yew"},
                {"great red ash\n", "", "great red ash"},
                {"\"the great red ash\"\n", "", "the great red ash"}});
  EXPECT_THAT(WordList::parse("elm oak ash yew", {.typed = true}).words, ElementsAre("elm oak ash yew"));
}

TEST(WordList, HidesNothingButTheWords) {
  expect_lists({
      {"gato (cat)\nbuen viaje (good trip)\nperro (dog)\n", "", "gato,buen viaje,perro", "cat|good trip|dog"},
      {"elm: A tall tree\noak\nred ash: A red tree\n", "", "elm,oak,red ash", "A tall tree||A red tree"},
      {"elm\nn.榆树\noak\nn.橡树\n", "column 1", "elm,oak", "n.榆树|n.橡树"},
      {"elm;A tall tree\t\noak;It has acorns\t\n", "", "elm,oak", "A tall tree|It has acorns"},
      {"address\nbusy / business\nwoman/women\n", "", "address,busy,business,woman,women"},
      {"12 x 12 = 144\n300 - 45 = 255\n8 × 4 = 32\n", "", "144,255,32", "12 x 12|300 - 45|8 × 4"},
      {"elm\n  A tall tree of hedges\noak\n  It has many acorns\n", "", "elm,oak",
       "A tall tree of hedges|It has many acorns"},
      {"% Part 1\nelm: a tall tree\noak: it has acorns\n% Part 2\nyew: it is dark\n", "heading", "elm,oak,yew",
       "a tall tree|it has acorns|it is dark"},
      {R"({"settings": {"voice": "nova"}, "easy": ["elm", "oak", /* new */ "red ash"]})"},
      {"Word,Clue\nelm,A tall\vtree\noak,Has\u2028acorns\n", "", "elm,oak", "A tall tree|Has acorns"},
  });
}

TEST(WordList, AsksAboutAnEntryThatNobodyWouldHide) {
  for (const auto& [entry, reason] :
       std::vector<std::pair<std::string, std::string>>{{"Star Wars: Andor", "holds \":\""},
                                                        {"ash<wood>", "holds \"<\""},
                                                        {"go + verb", "holds \"+\""},
                                                        {"catкот", "mixes two scripts"},
                                                        {"ring rang rung", "looks like several words"},
                                                        {"the tree that grows by our gate", "reads as a sentence"}}) {
    const std::string list = "elm\noak\n" + entry + "\nyew\nfir\npine\n";
    const Message question = message_from([&] { WordList::parse(list); });
    EXPECT_EQ(question.kind, Message::Kind::ambiguous) << entry;
    EXPECT_THAT(question.to_string(),
                AllOf(HasSubstr("line 3"), HasSubstr(reason), HasSubstr("--column 1"), HasSubstr("\n  1\n  elm")));
    EXPECT_THAT(WordList::parse(list, {.column = "1"}).words, Contains(entry));
    EXPECT_THAT(WordList::parse("elm\noak\n\"" + entry + "\"\nyew\n").words, Contains(entry));
  }
  EXPECT_THAT(error_from([] { WordList::parse("elm\nкошка\n", {.language = "fr"}); }), HasSubstr("French lacks"));
}

TEST(WordList, AdvisesWhatKeepsEveryWordOfAnotherLanguage) {
  EXPECT_THAT(error_from([] { WordList::parse("cat, dog, horse", {.language = "he"}); }),
              AllOf(HasSubstr("give its --lang"), HasSubstr("--column all")));
}

TEST(WordList, KeepsANumbersThousandsTogether) {
  EXPECT_THAT(WordList::parse("144: 12 x 12\n1,000: 10 x 100\n2,500: 50 x 50\n").words,
              ElementsAre("144", "1,000", "2,500"));
  EXPECT_THAT(WordList::parse("2,500", {.typed = true}).words, ElementsAre("2,500"));
  EXPECT_THAT(WordList::parse("100,200,300", {.typed = true}).words, ElementsAre("100", "200", "300"));
}

TEST(WordList, TakesPointedHebrewForHebrew) {
  EXPECT_THAT(WordList::parse("שָׁלוֹם, בַּיִת", {.language = "he"}).words, ::testing::SizeIs(2));
}

TEST(WordList, TakesTheColumnsThatTheUserNames) {
  const std::string table = "English,French,Level\ndog,chien,A1\nbird,oiseau,A2\n";
  const auto read = [&](const ListOptions& options) {
    const WordList list = WordList::parse(table, options);
    return std::pair(list.words, list.clues);
  };
  const auto english = pieces("dog,bird");
  const auto french = pieces("chien,oiseau");
  EXPECT_EQ(read({}), std::pair(english, french));
  EXPECT_EQ(read({.language = "fr"}), std::pair(french, english));
  EXPECT_EQ(read({.column = "french", .clue_column = "3"}), std::pair(french, pieces("A1,A2")));
  EXPECT_EQ(read({.clue_column = "none"}), std::pair(english, pieces("")));
  EXPECT_THAT(error_from([&] { read({.column = "4"}); }), HasSubstr("give \"English\", \"French\""));
  EXPECT_EQ(WordList::parse("perro\tdog\ngato\tcat\n", {.column = "all"}).words, pieces("perro,dog,gato,cat"));
  EXPECT_EQ(WordList::parse("elm is a tree\nfig is a fruit\n", {.separator = " is "}).words, pieces("elm,fig"));
  EXPECT_THAT(error_from([] { WordList::parse("Word,Clue\n"); }), HasSubstr("only a header"));
}

TEST(WordList, ThatIsNotUnicodeIsInItsLanguagesCodePage) {
  EXPECT_EQ(WordList::parse("\xEA\xEE\xF8\xEA\xE0\n", {.language = "ru"}).words, pieces("кошка"));
  EXPECT_THAT(error_from([] { WordList::parse("\xEA\xEE\xF8\xEA\xE0\n"); }), HasSubstr("--encoding"));
}

TEST(WordList, KeepsEveryClue) {
  const Puzzle puzzle = make_puzzle({"12", "42", "12", "12"}, {.clues = {"3 x 4", "6 x 7", "2 x 6", "3 x 4"}});
  EXPECT_EQ(puzzle.clues, pieces("3 x 4,6 x 7,2 x 6"));
  EXPECT_EQ(puzzle.matches[0].start, puzzle.matches[2].start);
  EXPECT_THAT(error_from([] { make_puzzle({"3.5", "35"}); }), HasSubstr("would be the same in the grid"));
  std::string sheet;
  write_report(into(sheet), make_puzzle({"it's a-ok"}, {.clues = {"Fine"}}), {});
  EXPECT_THAT(sheet, HasSubstr("Fine  _ _ ' _ \u00A0 _ - _ _"));
}

TEST(WordList, RefusesMoreEntriesThanTheLimit) {
  EXPECT_EQ(message_from([] { WordList::parse(repeated("a,a,a,a,a,a,a,a,a,a,", 1'000'001)); }).kind,
            Message::Kind::past_limit);
}

TEST(WordList, WordsThatDifferOnlyInAMarkAreBothOnTheSheet) {
  EXPECT_EQ(words_in(make_puzzle({"were", "we're", "WERE"}).matches), "were,we're");
}

TEST(WordList, AMissingPhraseSaysIfItsPartsAreThere) {
  LineSolver solver(Dictionary::from_words({"cat dog"}), {.name_missing = true});
  EXPECT_THAT(solver.solve(Grid::parse("cat/dog")).notes, ElementsAre(AllOf(HasSubstr("cat dog"), HasSubstr("each"))));
}

}  // namespace
}  // namespace lexigrid::testing
