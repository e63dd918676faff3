// The program as a process: arguments, files, pipes and exit statuses.
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace lexigrid::testing {
namespace {

TEST_F(Program, ReadsABoardFromAFileAPipeOrItsArgument) {
  shell.write("board.txt", "2 2\nQu I\nT  E\n");
  shell.write("words.txt", "TIE\nQUITE\nQUIT\nQIT\n");
  for (const char* const board : {"board.txt", "- <board.txt", "qi/te", "quite", "'[qu]i/t[e]'"}) {
    expect_output(std::string("lexigrid boggle --dict words.txt ") + board, "QUIT\nQUITE\nTIE\nScore = 4\n");
  }
  expect_output("lexigrid boggle qi/te --dict words.txt --plain-q", "QIT\nTIE\nScore = 2\n");
  expect_output("lexigrid boggle qi/te --dict words.txt --points 3:10,5:100 --min-length 4 --count", "Score = 110\n");
}

TEST_F(Program, TakesRowsAsArguments) {
  expect_output("lexigrid boggle ca tx --words cat", "cat\nScore = 1\n");
  expect_output("lexigrid read 'c a' 't x' --format csv", "C,A\nT,X\n");
}

TEST_F(Program, ChecksAFileOfAnswers) {
  shell.write("answers.txt", "1. cat\n2. act tax\n");
  expect_output("lexigrid check ca/tx answers.txt --count", "Score = 3\n");
  expect_output("lexigrid boggle ca/tx | lexigrid check ca/tx - --count", "Score = 3\n");
  expect_refusal("lexigrid check ca/tx mine.txt", "no such file");
}

TEST_F(Program, SortsWordsAndShowsTheTopWithTheBoardsScore) {
  const std::string boggle = "lexigrid boggle strange/ --words ran,range,rang,strange ";
  expect_output(boggle + "--sort length", "strange\nrange\nrang\nran\nScore = 9\n");
  expect_output(boggle + "--sort score", "strange\nrange\nran\nrang\nScore = 9\n");
  expect_output(boggle + "--top 2", "strange\nrange\nScore = 9\n");
  expect_output(boggle + "--top 1 --sort word", "ran\nScore = 9\n");
}

TEST_F(Program, GivesTheLeftoverLetters) {
  expect_output("lexigrid search cat/h.i --words cat --leftover",
                "cat (1,1) -> (1,3) E, 3 letters\nLeftover: HI\nMatches = 1\n");
  EXPECT_EQ(
      nlohmann::json::parse(shell("lexigrid search cat/h.i --words cat --leftover --format json").out)["leftover"],
      "HI");
}

TEST_F(Program, SaysWhenAWordIsMissingOnlyBecauseQIsQu) {
  EXPECT_THAT(shell("lexigrid boggle qa/tx --words qat").err, HasSubstr("--plain-q"));
  EXPECT_THAT(shell("lexigrid check qa/tx qat").err, HasSubstr("--plain-q"));
  EXPECT_THAT(shell("lexigrid boggle qa/tx --words cat").err, Not(HasSubstr("--plain-q")));
}

TEST_F(Program, NamesTheDictionarysWordsThatAQBesideAUWouldSpell) {
  shell.write("words.txt", "square\nquad\nqat\nsled\n");
  const auto notes = [&](const std::string& rest) { return shell("lexigrid boggle --dict words.txt " + rest).err; };
  EXPECT_EQ(
      notes("quar/sled/eitn/rsoa"),
      "lexigrid: note: \"square\" and 1 other word are missing only because Q means Qu; --plain-q would find them\n");
  EXPECT_THAT(notes("quad/xxxx"), HasSubstr("\"quad\" is missing only because Q means Qu"));
  for (const char* const rest : {"quad/xxxx --plain-q", "'[qu]uad/xxxx'", "qatu/xxxx", "qu/at", "qu/ad"})
    EXPECT_EQ(notes(rest), "") << rest;
}

TEST_F(Program, CountsInEveryFormat) {
  EXPECT_EQ(nlohmann::json::parse(shell("lexigrid boggle ca/tx --count --format json").out)["score"], 3);
  EXPECT_EQ(nlohmann::json::parse(shell("lexigrid search cat --words cat --count --format json").out)["count"], 1);
}

TEST_F(Program, WritesAndReadsPrincetonsBoardFile) {
  expect_output("printf 'Q\nQ\nQ\nQ\n' >dice.txt; lexigrid roll --dice dice.txt --format princeton",
                "2 2\nQu Qu\nQu Qu\n");
  expect_output("lexigrid roll --seed 1 --format princeton | lexigrid boggle - --count", "Score = 188\n");
  expect_refusal("lexigrid roll --format princeton --boards 2", "one board");
  expect_refusal("lexigrid roll --format princeton | lexigrid score", "boggle");
}

TEST_F(Program, AnExistingFileWinsOverLetters) {
  shell.write("abcd", "ca\ntx\n");
  expect_output("lexigrid boggle abcd --words cat", "cat\nScore = 1\n");
}

TEST_F(Program, StatusOneMeansSomethingWasNotMet) {
  expect_output("lexigrid search CAT/XXX/TAC --words cat,dog",
                "cat (1,1) -> (1,3) E, 3 letters\ncat (3,3) -> (3,1) W, 3 letters\nMissing: dog\nMatches = 2\n", 1);
  expect_output("lexigrid boggle ca/tx --words cat,dog", "cat\nMissing: dog\nScore = 1\n", 1);
  expect_output("lexigrid check ca/tx cat dog --count", "Score = 1\n", 1);
  expect_output("lexigrid check ca/tx cat --count", "Score = 1\n");
  expect_output("lexigrid roll --size 1x3 --words cat --min-words 2", "", 1);
  expect_output("lexigrid best --size 1x3 --words cat --target 2 --restarts 1", "cat/\t1\t1\n", 1);
}

TEST_F(Program, StatusThreeMarksTheResultIncomplete) {
  const Outcome outcome = shell("lexigrid boggle pers/latg/sine/ters --max-work 300 --format json");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(nlohmann::json::parse(outcome.out)["complete"], false);
  EXPECT_THAT(outcome.err, HasSubstr("--max-work"));
}

TEST_F(Program, UsesTheListInAGridsFile) {
  shell.write("puzzle.txt", "Pets\n\nC A T\nO X O\n\nWords: cat, ox\n");
  expect_output("lexigrid search puzzle.txt --directions E --count", "Matches = 2\n");
  expect_output("lexigrid search puzzle.txt --words co --count", "Matches = 1\n");
  EXPECT_THAT(shell("lexigrid search puzzle.txt").err, HasSubstr("puzzle.txt: line 1: skipped the title"));
}

TEST_F(Program, RefusesBadUsageAndBadFiles) {
  shell.write("ragged.txt", "abc\nde\nfgh\n");
  shell.write("empty.txt", "");
  expect_refusal("lexigrid", "name a command");
  expect_refusal("lexigrid solve", "not a command");
  expect_refusal("lexigrid boggle", "BOARD is required");
  expect_refusal("lexigrid boggle abcd --colour", "--colour");
  expect_refusal("lexigrid boggle abcd --threads 0", "--threads: \"0\" is not a whole number");
  expect_refusal("lexigrid boggle abcd --format xml", "text, json, csv");
  expect_refusal("lexigrid boggle abcd --words a --words b", "given twice");
  expect_refusal("lexigrid boggle abcd -o board.pdf", "cannot write pdf");
  expect_refusal("lexigrid boggle abcd --common --dict ragged.txt", "keep one");
  expect_refusal("lexigrid search ragged.txt", "ragged.txt: line 2:");
  expect_refusal("lexigrid search abc --dict empty.txt", "empty.txt: the word list is empty");
  expect_refusal("lexigrid search abc --encoding nope", "unknown encoding");
  expect_refusal("lexigrid search .", "folder");
  expect_refusal("lexigrid search /dev/zero", "binary");
  expect_refusal("echo abc | lexigrid search - --words -", "only once");
  expect_refusal("truncate -s 300M huge.txt; lexigrid search abc --dict huge.txt", "256 MB");
  for (const char* const missing : {"grid.txt", "grid.CSV", "./grid", "../grid", "/no/grid", "'~/grid'"}) {
    expect_refusal(std::string("lexigrid search ") + missing, "no such file");
    expect_refusal(std::string("lexigrid search abc --words ") + missing, "no such file");
  }
  EXPECT_THAT(shell("lexigrid search $'\\e[2J\\xc2\\x9b.txt'").err,
              AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\xc2\x9b"))));
}

TEST_F(Program, ScoresTheGoodLinesAndReportsTheBad) {
  shell.write("boards.txt",
              "\xEF\xBB\xBF"
              "catx\r\n\r\nabcde\r\nc,a,t\rdo/gx");
  const Outcome outcome = shell("lexigrid score boards.txt --words cat,act");
  EXPECT_EQ(outcome.out, "catx\t2\t2\ncat/\t1\t1\ndo/gx\t0\t0\n");
  EXPECT_THAT(outcome.err, HasSubstr("boards.txt: line 3: 5 letters"));
  EXPECT_EQ(outcome.status, 2);
  expect_output("yes catx | head -9000 | iconv -t utf-16 | lexigrid score --words cat --format csv | uniq -c; true",
                "      1 board,score,words\n   9000 catx,1,1\n");
}

TEST_F(Program, AnswersEachBoardAsItArrives) {
  expect_output(R"(coproc lexigrid score --words cat --threads 2
                   for board in catx dogx; do echo $board >&"${COPROC[1]}"; read -r -t 60 line <&"${COPROC[0]}"; echo "$line"; done)",
                "catx\t1\t1\ndogx\t0\t0\n");
}

TEST_F(Program, OutputDoesNotDependOnTheThreadCount) {
  shell.write("grid.txt", random_rows(200, 400));
  shell.write("boards.txt", random_rows(4000, 16));
  for (const std::string& command :
       pieces("search grid.txt,boggle grid.txt --format csv,score boards.txt,roll --boards 600 --seed 1,"
              "best --size 2x3 --restarts 5 --top 3 --seed 1")) {
    const Outcome alone = shell("lexigrid " + command + " --common --threads 1");
    EXPECT_GT(alone.out.size(), 30U) << command;
    EXPECT_TRUE(shell("lexigrid " + command + " --common --threads 3").out == alone.out) << command;
  }
}

TEST_F(Program, RolledBoardsScoreTheSameAgainAndTheSeedIsReported) {
  const Outcome rolled = shell("lexigrid roll --boards 20 --game superbig | tee boards.tsv");
  ASSERT_EQ(pieces(rolled.out, '\n').size(), 20U);
  expect_output("lexigrid score boards.tsv --game superbig", rolled.out);
  const std::string again =
      "lexigrid roll --boards 20 --game superbig " + pieces(rolled.err.substr(rolled.err.find("--seed")), '\n')[0];
  expect_output(again, rolled.out);
  expect_output(again + " --format json | lexigrid score --game superbig", rolled.out);
}

TEST_F(Program, LoadsDebiansGermanAndFrenchLists) {
  expect_output("lexigrid check stra/xess strasse --dict /usr/share/dict/ngerman",
                "Straße: 5 points, (1,1) (1,2) (1,3) (1,4) (2,4) (2,3) (2,2)\nScore = 5\n");
  EXPECT_THAT(shell("lexigrid boggle fê/te --dict /usr/share/dict/french").out, HasSubstr("fête\n"));
}

#ifndef LEXIGRID_SANITIZED  // a sanitizer needs far more memory than these allow
TEST_F(Program, RefusesAGridPastTheLimitBeforeTakingMemoryForIt) {
  expect_refusal("yes $(printf %05001d 0 | tr 0 a) | head -5000 >grid.txt; ulimit -d 50000; lexigrid search grid.txt",
                 "25 million cells");
  expect_refusal("ulimit -d 50000; echo 60000 60000 abc | lexigrid boggle -", "25 million cells");
}

TEST_F(Program, StreamsInLittleMemory) {
  shell.write("grid.txt", random_rows(1500, 1500));
  expect_output(
      "ulimit -d 60000; lexigrid search grid.txt --format json --threads 1 | wc -c | awk '{print ($1 > 200000000)}'",
      "1\n");
  expect_output(
      "ulimit -d 40000; { yes ca/tx || true; } | head -10000000 | lexigrid score --words cat --threads 1 | wc -l",
      "10000000\n");
}
#endif

}  // namespace
}  // namespace lexigrid::testing
