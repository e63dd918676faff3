#include "support/helpers.hpp"

namespace lexigrid::testing {
namespace {

Audit audit_of(const std::string& grid, const std::string& words, const AuditOptions& options = {}) {
  return audit(Grid::parse(grid), pieces(words), options);
}

TEST(Audit, FindsMissingRepeatedAndBlockedWords) {
  const Audit result = audit_of("catx/qqqq/tacq/parc", "cat,dog");
  EXPECT_THAT(result.missing, ElementsAre("dog"));
  EXPECT_EQ(words_in(result.repeated), "cat,cat");
  EXPECT_EQ(words_in(result.blocked), "crap");
  EXPECT_FALSE(result.passed());
}

TEST(Audit, ExcusesWhatLiesInsideAListedWordOnAnyLine) {
  for (const char* const grid :
       {"class/", "ssalc/", "c/l/a/s/s", "c..../.l.../..a../...s./....s", "....c/...l./..a../.s.../s...."}) {
    EXPECT_TRUE(audit_of(grid, "class,lass,s").passed()) << grid;
    EXPECT_EQ(words_in(audit_of(grid, "las").blocked), "ass") << grid;
  }
  EXPECT_TRUE(audit_of("damn/", "damn").passed());
}

TEST(Audit, CountsOnlyTheCopiesThatCouldBeAvoided) {
  EXPECT_TRUE(audit_of("rainbow.rain/", "rain,rainbow").passed());
  EXPECT_EQ(words_in(audit_of("rainbow.rain.niar/", "rain,rainbow").repeated), "rain,rain");
  EXPECT_THAT(audit_of("rainbow/", "rain,rainbow").notes, ElementsAre(HasSubstr("reads only inside")));
  EXPECT_TRUE(audit_of("level/", "level").passed());
  EXPECT_EQ(audit_of("level.level/", "level").repeated.size(), 2U);
  EXPECT_TRUE(audit_of("stop.pots/", "stop,pots").passed());
  EXPECT_FALSE(audit_of("stop.pots/", "stop").passed());
  EXPECT_FALSE(audit_of("stop.pots.stop/", "stop,pots").passed());
}

TEST(Audit, LooksForProblemsInEveryDirectionWhateverTheSearch) {
  const Audit result =
      audit_of("cat.tac.god.nmad/", "cat,dog", {.search = {.directions = {Direction::E}, .once = true}});
  EXPECT_EQ(words_in(result.matches), "cat");
  EXPECT_THAT(result.missing, ElementsAre("dog"));
  EXPECT_EQ(result.repeated.size(), 2U);
  EXPECT_EQ(words_in(result.blocked), "damn");
}

TEST(BlockedWords, HaveInflectionsAndTakeAdditions) {
  const Dictionary blocked = blocked_words({"Broccoli"});
  for (const char* const word : {"damn", "damned", "crapping", "bitches", "broccoli"})
    EXPECT_TRUE(blocked.contains(word)) << word;
  for (const char* const word : {"cat", "class", "dam", "ed"}) EXPECT_FALSE(blocked.contains(word)) << word;
  EXPECT_TRUE(blocked_words({}, {.language = "tr"}).contains("PISS"));
}

}  // namespace
}  // namespace lexigrid::testing
