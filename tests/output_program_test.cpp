// Where the program writes, and what is left there when it fails.
#include "support/program.hpp"

namespace lexigrid::testing {
namespace {

TEST_F(Program, AFileAppearsWholeOrNotAtAll) {
  expect_output("lexigrid search cat --words cat -o found.csv; tail -1 found.csv", "cat,1,1,1,3,E,3\n");
  shell.write("grid.txt", random_rows(100, 100));
  expect_refusal("ulimit -f 4; lexigrid search grid.txt -o found.csv", "found.csv: cannot write");
  expect_refusal("lexigrid search grid.txt -o grid.txt", "one of the inputs");
  expect_refusal("lexigrid search grid.txt -o no/found.csv", "make its folder");
  expect_output("tail -1 found.csv; ls -A", "cat,1,1,1,3,E,3\nfound.csv\ngrid.txt\n");
}

TEST_F(Program, AFullDiskIsAnErrorAndAClosedPipeIsNot) {
  shell.write("grid.txt", random_rows(300, 300));
  expect_refusal("lexigrid search grid.txt >/dev/full", "the disk is full");
  const Outcome outcome = shell("lexigrid search grid.txt | head -1");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Program, ADescriptorIsWrittenToAndNotReplaced) {
  expect_output(
      "echo old >log; for name in /dev/fd/1 /dev/stdout; do lexigrid read ab/ --format csv -o $name >>log; done; cat "
      "log",
      "old\nA,B\nA,B\n");
}

TEST_F(Program, ALinkIsFollowedAndKept) {
  expect_output("ln -s far.csv link.csv; lexigrid read ab/ -o link.csv; readlink link.csv; cat far.csv",
                "far.csv\nA,B\n");
  expect_output("ln far.csv twin.csv; lexigrid read c/ -o link.csv; cat twin.csv", "C\n");
  expect_refusal("ln -s loop.csv loop.csv; lexigrid read ab/ -o loop.csv", "symbolic links");
  expect_output("readlink loop.csv; ls -A", "loop.csv\nfar.csv\nlink.csv\nloop.csv\ntwin.csv\n");
}

TEST_F(Program, AReplacedFileKeepsItsOwnerAndPermissions) {
  // Only root can give a file away.
  const std::string before = shell("touch f.csv; chmod 640 f.csv; chown 1234:5678 f.csv; stat -c '%u %g %a' f.csv").out;
  expect_output("lexigrid read ab/ -o f.csv; cat f.csv; stat -c '%u %g %a' f.csv", "A,B\n" + before);
}

TEST_F(Program, SvgPagesAreWrittenAllOrNone) {
  expect_refusal("echo old >p.svg; mkdir p-3.svg; lexigrid make cat --copies 2 -o p.svg", "p-3.svg");
  expect_output("cat p.svg; ls -A", "old\np-3.svg\np.svg\n");
}

TEST_F(Program, APageNeverReplacesAFileThatWasNotNamed) {
  const std::string make = "lexigrid make cat -o p.svg";
  for (const auto& [making, file, command] : std::vector<std::array<std::string, 3>>{
           {"echo mine >p-key.svg", "p-key.svg", make},
           {"echo mine >p-3.svg", "p-3.svg", make + " --copies 2"},
           {"echo mine >p-key.svg", "p-key.svg", "lexigrid roll -o p.svg"},
           {"lexigrid make dog --no-key -o p-2.svg", "p-2.svg", make + " --copies 2"},
           {"lexigrid make dog -o q.svg; mv q-key.svg p-key.svg", "p-key.svg", make},
           {make + "; sed -i s/Answer/Our/ p-key.svg", "p-key.svg", make},
           {"ln -s far.svg p-key.svg", "p-key.svg", make},
           {"mkfifo p-key.svg", "p-key.svg", make}}) {
    const std::string listing = "ls -A; find . -type f -exec cksum {} + | sort";
    const std::string before = shell(fmt::format("rm -f *; {}; {}", making, listing)).out;
    expect_refusal(command, file + ": this is not a page as lexigrid saved it");
    expect_output(listing, before);
  }
}

TEST_F(Program, APageReplacesTheOneThatWasSavedUnderItsName) {
  expect_output("mkdir a; lexigrid make cat -o a/p.svg; mv a b; cd b; lexigrid make dog -o p.svg && grep -l '>dog<' *",
                "p-key.svg\np.svg\n");
}

TEST_F(Program, ANewFileHasThePermissionsThatTheUmaskLeaves) {
  expect_output("umask 027; lexigrid make cat -o p.svg; stat -c %a *", "640\n640\n");
}

TEST_F(Program, SaysWhenOlderPagesRemain) {
  EXPECT_THAT(shell("echo mine >p-5.svg; lexigrid make cat --copies 2 -o p.svg").err, Not(HasSubstr("older")));
  EXPECT_THAT(shell("lexigrid make cat -o p.svg").err,
              AllOf(HasSubstr("3 older pages"), HasSubstr("p-2.svg to p-4.svg")));
}

}  // namespace
}  // namespace lexigrid::testing
