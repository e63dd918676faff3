// Errors and notes as data.
#include "support/helpers.hpp"

namespace lexigrid::testing {
namespace {

TEST(Messages, AnErrorHasAKindALineAndAnOption) {
  const Message message = message_from([] { Grid::parse("cats\ndogx\n\nbird\nfish"); });
  EXPECT_EQ(message.kind, Message::Kind::ambiguous);
  EXPECT_EQ(message.line, 4U);
  EXPECT_EQ(message.option(), "size");
  EXPECT_THAT(message.to_string(), AllOf(StartsWith("line 4: "), EndsWith("with --size")));
  const auto as_a_label = [](std::string_view option, std::string_view /*value*/) {
    return '<' + std::string(option) + '>';
  };
  EXPECT_THAT(message.to_string(as_a_label), EndsWith("with <size>"));
}

TEST(Messages, UsersTextIsNeverTakenForAnOption) {
  EXPECT_EQ(message_from([] { Grid::parse("ab\n--size {}\ncd\nef"); }).option(), "");
}

TEST(Messages, KindsTellALimitFromBadInput) {
  EXPECT_EQ(message_from([] { Grid::parse("ab\nc"); }).kind, Message::Kind::bad_input);
  EXPECT_EQ(message_from([] { Grid::parse("9999 9999\nab"); }).kind, Message::Kind::past_limit);
  EXPECT_EQ(message_from([] { Rules::named("chess"); }).kind, Message::Kind::bad_option);
  EXPECT_EQ(message_from([] { make_puzzle({"ab", "cd", "ef"}, {.size = Size{2, 2}}); }).kind, Message::Kind::unmet);
}

TEST(Messages, NotesComeAsSentencesAndAsData) {
  const GridFile file = GridFile::parse("My pets\n\ncat\ndog");
  ASSERT_EQ(file.messages.size(), 1U);
  EXPECT_EQ(file.messages[0].kind, Message::Kind::skipped);
  EXPECT_THAT(file.notes, ElementsAre(file.messages[0].to_string()));
}

TEST(Library, ListsWhatItsOptionsTake) {
  for (const std::string& name : Rules::names()) EXPECT_GT(Rules::named(name).min_length, 1);
  for (const std::string& name : Dice::names()) EXPECT_GE(Dice::named(name).faces.size(), 16U);
  EXPECT_THAT(Rules::names(), Contains("ruzzle"));
  EXPECT_THAT(Dice::names(), Contains("1983"));
  EXPECT_THAT(shape_names(), Contains("heart"));
  EXPECT_THAT(std::string(version()), ::testing::MatchesRegex("1\\.[0-9]+\\.[0-9]+"));
}

}  // namespace
}  // namespace lexigrid::testing
