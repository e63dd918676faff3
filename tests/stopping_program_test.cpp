// Every command stops at the work limit and at Ctrl-C, and says which it was.
#include "support/program.hpp"

namespace lexigrid::testing {
namespace {

/// There are enough As for the word, but not in one piece, so one solve would take years.
const std::string endless_board = repeated("aaaaaxaaaaa/", 5);
const std::string endless_word = std::string(30, 'a');

TEST_F(Program, EveryCommandExitsWithThreeAtTheWorkLimit) {
  for (const std::string& command :
       pieces("boggle pers/latg/sine/ters,check pers/latg/sine/ters plasterings,search pers/latg/sine/ters,"
              "score <<<perslatgsineters,roll --seed 1,best --size 3x3 --seed 1")) {
    const Outcome outcome = shell("lexigrid " + command + " --max-work 1");
    EXPECT_EQ(outcome.status, 3) << command;
    EXPECT_THAT(outcome.err, HasSubstr("work limit")) << command;
    EXPECT_THAT(outcome.out, Not(HasSubstr("not on the board"))) << command;
  }
}

TEST_F(Program, AWordNotFoundByTheLimitIsUndecided) {
  for (const std::string command : {"boggle", "search"}) {
    const std::string line = "lexigrid " + command + " pers/latg/sine/ters --words zebra,ters --max-work 1";
    EXPECT_THAT(shell(line).out, HasSubstr("Undecided: zebra"));
    EXPECT_THAT(shell(line + " --format csv").err, HasSubstr("undecided: zebra"));
  }
}

TEST_F(Program, CtrlCStopsEveryCommandInsideASolve) {
  shell.write("wild.txt", repeated(repeated("?", 300) + '\n', 300));
  shell.write("long.txt", random_rows(2000, 12));
  const std::string words = " --max-work 9000000000000000000 --words " + endless_word;
  const std::vector<std::string> commands{
      "boggle " + endless_board + words,
      "check " + endless_board + ' ' + endless_word + words,
      "score <<<" + endless_board + words,
      "roll --size 8x8 --min-words 3 --boards 1000" + words + "b," + endless_word + "c," + endless_word + 'd',
      "best --size 8x8 --time 900" + words + 'b',
      std::string("search wild.txt --count --max-work 9000000000000000000"),
      std::string("make --words long.txt --size 60x60 --partial --copies 1000"),
  };
  for (const std::string& command : commands) {
    // Once a job is under way it catches SIGINT, which is bit 2 of SigCgt, and uses the processor.
    const Outcome outcome = shell("set -m; lexigrid " + command + R"( >/dev/null &
      until (( 0x$(awk '/SigCgt/ {print $2}' /proc/$!/status) & 2 && $(cut -d' ' -f14 /proc/$!/stat) > 30 )); do
        kill -0 $! || exit 99; sleep 0.05
      done
      kill -INT $!; wait $!)");
    EXPECT_EQ(outcome.status, 130) << command << '\n' << outcome.err;
  }
}

TEST_F(Program, AnIgnoredCtrlCStaysIgnored) {
  expect_output(R"(trap '' INT; coproc { exec lexigrid score --words cat; }
                   for board in catx dogx; do
                     echo $board >&"${COPROC[1]}"; read -r -t 60 line <&"${COPROC[0]}"; echo "$line"; kill -INT $COPROC_PID; sleep 0.3
                   done)",
                "catx\t1\t1\ndogx\t0\t0\n");
}

TEST_F(Program, BestHearsTheClockInsideASolve) {
  const Outcome outcome =
      shell("lexigrid best --size 8x8 --time 0.3 --max-work 9000000000000000000 --words " + endless_word + 'b');
  EXPECT_LE(outcome.status, 1) << outcome.err;
}

TEST_F(Program, CtrlCMakesBestPrintWhatItHas) {
  // The search has begun once its progress line reaches the terminal.
  const Outcome outcome = shell(R"(touch screen
    (until grep -q 'best so far' screen; do sleep 0.1; done; printf '\003'; until grep -q restarts screen; do sleep 0.1; done) |
      script -qefc 'exec lexigrid best --size 3x3 --time 600 >board' screen >/dev/null)");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(shell.read("board"), ::testing::MatchesRegex(".../.../...\t[0-9]+\t[0-9]+\n"));
  EXPECT_THAT(shell.read("screen"), HasSubstr("best found"));
}

#ifndef LEXIGRID_SANITIZED  // a sanitizer needs far more memory than this allows
TEST_F(Program, GoesOnWithFewerThreadsWhenMemoryIsShort) {
  shell.write("boards.txt", random_rows(20'000, 16));
  expect_output("ulimit -v 500000; lexigrid score boards.txt --threads 64 -o out.csv; wc -l <out.csv; ls -A",
                "20001\nboards.txt\nout.csv\n");
}
#endif

}  // namespace
}  // namespace lexigrid::testing
