// `prove` as a process: its output, its state file, and several ranks.
#include "memory.hpp"
#include "support/program.hpp"

namespace lexigrid::testing {
namespace {

class Proving : public Program {
 protected:
  /// A proof of 216 tasks, which is long enough to be killed part-way.
  void make_long_proof() const {
    shell("lexigrid boggle pers/latg/sine/ters --common --min-length 9 | head -n -1 > list.txt");
  }

  /// Waits for the command in the background to record a few tasks.
  static constexpr const char* kAfterAFewTasks =
      " until [[ -e s && $(wc -l < s) -gt 5 ]]; do kill -0 $! || exit 99; sleep 0.01; done; ";

  const std::string short_proof = " prove --size 2x3 --words tea,eat,seat,quest,quiet,sit,tests --min-score 6";
  const std::string long_proof = " prove --size 3x4 --dict list.txt --min-score 55";
};

TEST_F(Proving, ListsBestFirstThenAlphabeticallyAndSaysWhatItCovers) {
  const Outcome outcome = shell("lexigrid prove --size 1x3 --words quit,tic,cut,tuc,quit --min-score 1");
  EXPECT_EQ(outcome.out, "cut/\t2\t2\ncit/\t1\t1\n[qu]it/\t1\t1\n");
  EXPECT_THAT(outcome.err, HasSubstr("proven: of all 1x3 boards, only these 3 boards"));
  EXPECT_THAT(outcome.err,
              HasSubstr("the listed words (4 words); words of 3 or more letters, scored 3:1,5:2,6:3,7:5,8:11; "
                        "and the tiles c i qu t u"));
  expect_output("lexigrid prove --size 1x3 --words quit,tic,cut,tuc", "cut/\t2\t2\n");
  expect_output("lexigrid prove --size 1x3 --words qat,tic --plain-q --min-score 1", "cit/\t1\t1\nqat/\t1\t1\n");
  expect_output("lexigrid prove --size 3x1 --words ılı,ili --lang tr", "i/l/i\t1\t1\nı/l/ı\t1\t1\n");
  expect_output("lexigrid prove --size 1x3 --words tic --min-score 2", "");
}

TEST_F(Proving, RefusesWhatItCannotDo) {
  expect_refusal("lexigrid prove --size 5x5", "limit of 4x4");
  expect_refusal("lexigrid prove --size 2x2 --game ruzzle", "scoring by length");
  expect_refusal("lexigrid prove --size 2x2 --min-score 0", "--min-score");
  expect_refusal("lexigrid prove --size 2x2 --sample 3", "--estimate");
  expect_refusal("lexigrid prove --size 2x2 --min-score 9 --max-work 1", "work limit", 3);
  expect_refusal("lexigrid prove --size 2x2 --state .", "not a plain file");
  expect_refusal("lexigrid prove --size 2x2 --state no/such", "cannot open no/such");
}

TEST_F(Proving, ResumesFromAStateCutAnywhere) {
  const std::string whole = shell("lexigrid" + short_proof + " --state whole").out;
  ASSERT_NE(whole, "");
  const std::string state = shell.read("whole");
  const std::size_t heading = state.find('\n');
  for (const std::size_t size : {std::size_t{0}, std::size_t{4}, heading - 3, heading, heading + 1, heading + 3,
                                 state.size() / 2, state.size() - 2, state.size() - 1}) {
    shell.write("s", state.substr(0, size));
    expect_output("lexigrid" + short_proof + " --state s", whole);
    EXPECT_TRUE(shell.read("s").starts_with(state.substr(0, size)));
    EXPECT_THAT(shell("lexigrid" + short_proof + " --state s").err, HasSubstr("resuming with 6 of 6 tasks done"))
        << size;
  }
  expect_output("sed 's/$/\\r/' whole whole > s; lexigrid" + short_proof + " --state s", whole);
  const Outcome damaged = shell("sed '2,$s/e/a/' whole > s; lexigrid" + short_proof + " --state s");
  EXPECT_EQ(damaged.out, whole);
  EXPECT_THAT(damaged.err, HasSubstr("damaged line"));
}

TEST_F(Proving, RefusesAnotherProofsStateAndLeavesItAlone) {
  shell("lexigrid prove --size 2x2 --words tea,eat --min-score 2 --state s");
  const std::string state = shell.read("s");
  const auto expect_refused = [&](const std::string& options, const std::string& cause) {
    expect_refusal("lexigrid prove --state s " + options, cause);
    EXPECT_EQ(shell.read("s"), state);
  };
  expect_refused("--size 2x3 --words tea,eat --min-score 2", "begun with --size 2x2");
  expect_refused("--size 2x2 --words tea,eat --min-score 1", "begun with --min-score 2");
  expect_refused("--size 2x2 --words tea,eat", "begun with --min-score 2");
  expect_refused("--size 2x2 --words tea,eat --min-score 2 --objective words", "begun with --objective score");
  expect_refused("--size 2x2 --words tea,ate --min-score 2", "another word list or other rules");
  expect_refused("--size 2x2 --words tea,eat --min-score 2 --points 3:2", "another word list or other rules");
  expect_refused("--size 2x2 --words tea,eat --min-score 2 -o s", "would be lost");
  expect_refusal("flock s lexigrid" + short_proof + " --state s", "another run");
  expect_refusal("sed 's/proof 1/proof 2/' s > t; lexigrid" + short_proof + " --state t", "later version");
  expect_refusal("echo notes > t; lexigrid" + short_proof + " --state t", "not the state of a proof");
  EXPECT_EQ(shell.read("t"), "notes\n");
}

TEST_F(Proving, OpensAStateOfVersionOne) {
  const Outcome outcome =
      shell("cp " LEXIGRID_SOURCE_FOLDER "/tests/released/proof.state s; lexigrid" + short_proof + " --state s");
  EXPECT_EQ(outcome.out, shell("lexigrid" + short_proof).out);
  EXPECT_THAT(outcome.err, HasSubstr("resuming with 4 of 6 tasks done"));
}

TEST_F(Proving, AnEstimateProvesNothingAndItsTasksAreKept) {
  const Outcome outcome = shell("lexigrid" + short_proof + " --estimate --sample 3 --state s --format csv");
  EXPECT_THAT(outcome.out, ::testing::StartsWith("tasks,sampled,core_hours,low,high,megabytes\n6,3,0.0"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("proven")));
  EXPECT_THAT(shell("lexigrid" + short_proof + " --state s").err, HasSubstr("resuming with 3 of 6"));
}

TEST_F(Proving, ResumesAfterCtrlCOrAKill) {
  make_long_proof();
  const std::string whole = shell("lexigrid" + long_proof + " --threads 3").out;
  ASSERT_NE(whole, "");
  for (const auto& [signal, status] : {std::pair("INT", 130), std::pair("KILL", 137)}) {
    const Outcome stopped = shell("rm -f s; set -m; lexigrid" + long_proof + " --state s --threads 1 &" +
                                  kAfterAFewTasks + "kill -" + signal + " $!; wait $!");
    EXPECT_EQ(stopped.status, status);
    EXPECT_EQ(stopped.out, "");
    EXPECT_THAT(stopped.err, Not(HasSubstr("proven")));
    expect_output("lexigrid" + long_proof + " --state s", whole);
  }
}

TEST_F(Proving, HasWhatTheMachineAndEachGroupAboveItAllow) {
  const auto after = [&](const std::string& commands) {
    shell(commands);
    return platform::available_bytes(shell.folder());
  };
  shell("mkdir -p proc/self sys/fs/cgroup/{a/b,other,memory/c}; echo 1 > sys/fs/cgroup/other/memory.max");
  EXPECT_EQ(after("printf 'MemTotal: 99 kB\\nMemAvailable:   9 kB\\n' > proc/meminfo"), 9216);
  EXPECT_EQ(after("echo 0::/a/b > proc/self/cgroup; echo max > sys/fs/cgroup/a/b/memory.max"), 9216);
  EXPECT_EQ(after("echo 8000 > sys/fs/cgroup/a/b/memory.high"), 8000);
  EXPECT_EQ(after("echo 7000 > sys/fs/cgroup/a/memory.max"), 7000);
  EXPECT_EQ(after("echo 6000 > sys/fs/cgroup/memory.max"), 6000);
  EXPECT_EQ(after("printf '5:cpu:/other\\n4:memory:/c\\n' > proc/self/cgroup"), 9216);
  EXPECT_EQ(after("echo 5000 > sys/fs/cgroup/memory/c/memory.limit_in_bytes"), 5000);
}

#ifndef LEXIGRID_SANITIZED
TEST_F(Proving, MakesDoWithTheMemoryThatTheSystemGives) {
  // Left to itself, it takes 290 MB.
  const std::string proof = "ulimit -v 250000; lexigrid prove --size 3x3 --min-score 640 --threads 1";
  for (const std::string memory : {"", " --memory 4000"}) expect_output(proof + memory, "del/rat/pes\t645\t322\n");
}

TEST_F(Proving, ProvesTheThreeByThreeBoardThatAnnealingFinds) {
  expect_output("lexigrid prove --size 3x3 --common", shell("lexigrid best --size 3x3 --common --seed 1").out);
}
#endif

#ifdef LEXIGRID_MPIEXEC
/// Ranks on this machine, which talk through the loopback interface as they would through a network.
const std::string mpirun = LEXIGRID_MPIEXEC
    " --allow-run-as-root --oversubscribe --bind-to none --mca pml ob1 --mca btl tcp,self"
    " --mca btl_tcp_if_include lo --mca oob_tcp_if_include lo --mca plm isolated ";

TEST_F(Proving, RanksGiveWhatOneProgramGives) {
  const std::string whole = shell("lexigrid" + short_proof).out;
  for (const char* const ranks : {"1", "4", "9"})
    expect_output(mpirun + "-np " + ranks + " lexigrid-mpi" + short_proof, whole);
  expect_output(mpirun + "-np 3 lexigrid-mpi prove --size 1x3 --words tic,cut,tuc", "cut/\t2\t2\n");
  expect_output(mpirun + "-np 3 lexigrid-mpi --version", shell("lexigrid --version").out);
}

TEST_F(Proving, EveryRankGetsAListFromStandardInput) {
  for (const char* const list : {"--dict -", "--words -", "--dict /dev/stdin"}) {
    expect_output("printf 'tic\\ncut\\ntuc\\n' | " + mpirun + "-np 3 lexigrid-mpi prove --size 1x3 " + list,
                  "cut/\t2\t2\n");
  }
}

TEST_F(Proving, ARankWithAnotherListEndsTheJob) {
  const std::string rank = "-np 1 lexigrid-mpi prove --size 2x2 --min-score 1 --dict ";
  shell.write("ours.txt", "tea\n");
  shell.write("theirs.txt", "ate\neat\n");
  expect_refusal(mpirun + rank + "ours.txt : " + rank + "ours.txt : " + rank + "theirs.txt",
                 "rank 2 has another word list");
  expect_refusal(mpirun + rank + "ours.txt : " + rank + "none.txt", "rank 1: ");
}

TEST_F(Proving, EitherProgramResumesAfterARankIsKilled) {
  make_long_proof();
  const std::string whole = shell("lexigrid" + long_proof).out;
  const std::string job = mpirun + "-np 3 lexigrid-mpi" + long_proof + " --state s";
  const Outcome killed = shell(job + " &" + kAfterAFewTasks + "pkill -KILL --newest --parent $!; wait $!");
  EXPECT_NE(killed.status, 0);
  EXPECT_EQ(killed.out, "");
  expect_output("cp s t; lexigrid" + long_proof + " --state t", whole);
  const Outcome resumed = shell(job);
  EXPECT_EQ(resumed.out, whole);
  EXPECT_THAT(resumed.err, HasSubstr("resuming with"));
  expect_output("head -99 t > s; " + job, whole);
}
#endif

}  // namespace
}  // namespace lexigrid::testing
