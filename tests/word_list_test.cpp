// Listed words, as people keep them.
#include "support/helpers.hpp"

namespace lexigrid::testing {
namespace {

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

struct ListForm {
  std::string text;
  std::string note = {};
  std::string words = "elm,oak,red ash";
  std::string clues = {};  ///< Parted by bars.
};

void expect_lists(const std::vector<ListForm>& forms) {
  for (const ListForm& form : forms) {
    SCOPED_TRACE(form.text);
    Notes notes;
    const WordList list = WordList::parse(form.text, {}, &notes);
    EXPECT_EQ(list.words, pieces(form.words));
    EXPECT_EQ(list.clues, pieces(form.clues, '|'));
    if (form.note.empty()) {
      EXPECT_THAT(notes, IsEmpty());
    } else {
      EXPECT_THAT(notes, Contains(HasSubstr(form.note)));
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
      {"Word,Clue\nelm,Tall\noak,\"Has acorns, often\"\nred ash,\"A red\ntree\"\n", "header", words, clues},
      {"Week 3\n\n#;Meaning;Term\n1;Tall;elm\n2;Has acorns, often;oak\n3;A red tree;red ash\n", "title", words, clues},
      {"| Word | Hint |\n|---|---|\n| elm | Tall |\n| oak | Has acorns, often |\n| red ash | A red tree |\n", "header",
       words, clues},
      {"#separator:tab\n#html:true\n<b>elm</b>\tTall\noak\tHas acorns,&nbsp;often\nred ash\tA red<br>tree\n",
       "flash cards", words, clues},
      {"elm,oak\nred ash,yew\n", "", "elm,oak,red ash,yew"},
      {"Word,Excel\nOutlook,Teams\n", "", "Word,Excel,Outlook,Teams"},
  });
}

TEST(WordList, ReadsASheetAsItIsTyped) {
  expect_lists({
      {"1. elm - Very tall\n2. oak: Has acorns, often\n3. red ash – A red tree\n", "its clue", "elm,oak,red ash",
       "Very tall|Has acorns, often|A red tree"},
      {"Tall: elm, oak\nSmall: red ash, yew\n", "heading", "elm,oak,red ash,yew"},
      {"Tall: elm, oak\nSmall: yew, \"ash; red\"\n", "heading", "elm,oak,yew,ash; red"},
      {"elm ____\noak ____\nyew ____\n", "", "elm ____,oak ____,yew ____"},
      {"elm  oak\nred ash  yew\n", "two spaces", "elm,oak,red ash,yew"},
      {"elm   oak\nred ash   yew\n", "", "elm,oak,red ash,yew"},
      {"Star Wars: Andor\nStar Trek: Picard\n", "", "Star Wars: Andor,Star Trek: Picard"},
      {"Name: ______\nTrees of Week 3\n\nelm\noak\nred ash\n", "title"},
      {"Yew\n\nElm\nOak\n", "if it is a heading", "Yew,Elm,Oak"},
      {"1. elm  2. oak\n3. red ash  4. yew\n", "numbering", "elm,oak,red ash,yew"},
      {"a b c d\ne f g h\n", "one phrase", "a b c d,e f g h"},
      {"A. Elm\nB. Oak\nG. Ash\n", "", "A. Elm,B. Oak,G. Ash"},
      {"const trees = ['elm', 'oak', 'red ash'];\nexport default trees;\n", "export default"},
  });
}

TEST(WordList, SkipsNumberingAndCountsWithANote) {
  expect_lists({
      {"1- elm\n2- oak\n3- red ash\n", "numbering"},
      {"1-elm\n2-oak\n3-red ash\n", "numbering"},
      {"1 elm\n2 oak\n3 red ash\n", "numbering"},
      {"1\nelm\n2\noak\n3\nred ash\n", "numbering"},
      {"a. elm\nb. oak\nc. red ash\n", "lettering"},
      {"7\telm\n9\toak\n12\tred ash\n", "column of numbers"},
      {"elm 5120\noak 7\nred ash 30\n", "count"},
      {"elm (2)\noak\nred ash (3)\n", "counts"},
      {"# trees\nelm\noak\nred ash\n", "comment"},
      {"Apollo 11\nGemini 4\n", "if they are counts", "Apollo 11,Gemini 4"},
      {"Apollo 11\nApollo 13\n", "", "Apollo 11,Apollo 13"},
      {"Apollo 11\nrocket\nE. coli\n7-Eleven\n", "", "Apollo 11,rocket,E. coli,7-Eleven"},
  });
}

TEST(WordList, ALineOfFourWordsIsThoseWordsUnlessItIsAnArgument) {
  expect_lists({{"elm oak ash yew", "one phrase", "elm,oak,ash,yew"},
                {"great red ash\n", "", "great red ash"},
                {"\"the great red ash\"\n", "", "the great red ash"}});
  EXPECT_THAT(WordList::parse("elm oak ash yew", {.typed = true}).words, ElementsAre("elm oak ash yew"));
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
