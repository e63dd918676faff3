// Strands and snakes, through the program.
#include "support/program.hpp"

namespace lexigrid::testing {
namespace {

TEST_F(Program, APuzzleWhoseWordsBendReadsBack) {
  for (const char* const file : {"saved.json", "saved.txt"}) {
    for (const char* const words :
         {"quiet cobra viper", "'quiet: Not loud' 'cobra: It has a hood' 'viper: An adder'"}) {
      expect_output(fmt::format("lexigrid make --kind snake {} --seed 1 -o {}", words, file), "");
      expect_output(fmt::format("lexigrid boggle {}", file), "cobra\nquiet\nviper\nScore = 6\n");
      expect_output(fmt::format("lexigrid search {} --audit --count", file), "Matches = 3\n");
    }
    expect_output(
        fmt::format("lexigrid make --kind strands --spangram 'xyz zyq' quux blorp wibble -o {} --size 7x3", file), "");
    expect_output(fmt::format("lexigrid strands {} | cut -d: -f1 | sort", file), "blorp\nquux\nwibble\nxyz zyq\n");
    expect_output(fmt::format("lexigrid read {} | lexigrid search - --count", file), "Matches = 4\n");
  }
}

TEST_F(Program, ASpangramMayHaveAClue) {
  const Outcome made = shell("lexigrid make --kind strands --spangram 'orchard: Trees grow here' apple pear");
  EXPECT_THAT(made.out, HasSubstr("1. Trees grow here  _ _ _ _ _ _ _  (spangram)\n2. _ _ _ _ _\n"));
}

TEST_F(Program, StrandsWithNoCoverGivesAnEmptyListAndANote) {
  const Outcome none = shell("lexigrid strands zzzz/zzzz --format json");
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.out, HasSubstr(R"("solutions": [])"));
  EXPECT_THAT(none.err, HasSubstr("--require"));
  EXPECT_EQ(shell("lexigrid strands '???"
                  "?/???"
                  "?' --max-work 10000")
                .status,
            3);
}

TEST_F(Program, AStrandsHintNamesNoWord) {
  for (const char* const format : {"text", "json", "csv"}) {
    const Outcome hint = shell(fmt::format("lexigrid strands lamp/desk --hints --format {}", format));
    EXPECT_EQ(hint.status, 0);
    EXPECT_THAT(hint.out + hint.err, AllOf(HasSubstr("1"), Not(HasSubstr("lamp")), Not(HasSubstr("desk"))));
  }
}

TEST_F(Program, StrandsTakesAnyLanguage) {
  shell.write("words.txt", "ёлка\nснег\nзима\n");
  expect_output(
      "lexigrid strands ЕЛ/АК/СН/ГЕ --dict words.txt --lang ru --fold-accents --answers 2 | cut -d: -f1 | sort",
      "снег\nёлка\n");
}

}  // namespace
}  // namespace lexigrid::testing
