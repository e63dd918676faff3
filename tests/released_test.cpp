// Files that release 1.0 wrote, in released/, open whole.
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace lexigrid::testing {
namespace {

std::string released(const std::string& name) { return LEXIGRID_SOURCE_FOLDER "/tests/released/" + name; }

/// Later releases may add fields.
void expect_to_hold(const nlohmann::json& now, const nlohmann::json& then) {
  for (const auto& change : nlohmann::json::diff(then, now)) EXPECT_EQ(change["op"], "add") << change;
}

TEST_F(Program, AReleasedPuzzleOpensWithItsWordsWhereTheyWere) {
  const auto then = nlohmann::json::parse(read_file(released("puzzle.json")));
  const Outcome outcome = shell("lexigrid search --audit --format json '" + released("puzzle.json") + "'");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  const auto now = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(now["grid"], then["grid"]);
  ASSERT_EQ(now["matches"].size(), then["matches"].size());
  for (const auto& match : now["matches"]) {
    const auto is_its_word = [&](const auto& old) { return old["word"] == match["word"]; };
    const auto old = std::find_if(then["matches"].begin(), then["matches"].end(), is_its_word);
    ASSERT_NE(old, then["matches"].end());
    expect_to_hold(match, *old);
  }
}

TEST_F(Program, AReleasedResultReadsBackAndKeepsItsFields) {
  const Outcome outcome =
      shell("lexigrid boggle --game ruzzle --words the,quit,cow --format json '" + released("board.json") + "'");
  expect_to_hold(nlohmann::json::parse(outcome.out), nlohmann::json::parse(read_file(released("board.json"))));
}

}  // namespace
}  // namespace lexigrid::testing
