// The page layout, and its SVG.
#include <cmath>

#include "support/puzzles.hpp"

namespace lexigrid::testing {
namespace {

std::vector<std::string> texts_on(const Page& page) {
  std::vector<std::string> texts;
  texts.reserve(page.texts.size());
  for (const Page::Text& text : page.texts) texts.push_back(text.text);
  return texts;
}

double monospaced(std::string_view text, bool /*bold*/) { return 0.6 * static_cast<double>(text.size()); }

/// No text leaves the printable part of the page, or runs into other text.
void expect_tidy(const Page& page) {
  constexpr double kMargin = 20;
  struct Area {
    double left, top, right, bottom;
  };
  std::vector<Area> areas;
  for (const Page::Text& text : page.texts) {
    const double width = monospaced(text.text, false) * text.size;
    const double left = text.at.x - width * static_cast<int>(text.align) / 2;
    const Area area{left, text.at.y - 0.75 * text.size, left + width, text.at.y + 0.2 * text.size};
    EXPECT_TRUE(area.left > kMargin && area.top > kMargin && area.right < page.width - kMargin &&
                area.bottom < page.height - kMargin)
        << text.text;
    EXPECT_TRUE(std::none_of(areas.begin(), areas.end(), [&](const Area& other) {
      return area.left < other.right && other.left < area.right && area.top < other.bottom && other.top < area.bottom;
    })) << text.text;
    areas.push_back(area);
  }
}

TEST(Pages, APuzzleIsFollowedByItsKey) {
  const std::vector<Page> pages = lay_out({make_puzzle({"cat", "Ice cream"}, {.title = "Treats"})});
  ASSERT_EQ(pages.size(), 2U);
  EXPECT_THAT(texts_on(pages[0]), AllOf(Contains("Name"), Contains("Treats"), Contains("Ice cream")));
  EXPECT_THAT(texts_on(pages[1]), AllOf(Contains("Answer key"), Contains("Treats"), Not(Contains("Name"))));
}

TEST(Pages, EachRingLiesAlongItsWord) {
  const Puzzle puzzle = make_puzzle(some_words(8), {.title = ""});
  const Page key = lay_out({puzzle}, {.parts = {.puzzle = false, .words = false}}).at(0);
  const auto letter_at = [&](Cell cell) {
    const int index = 1 + cell.row * puzzle.grid.cols() + cell.col;  // after the page's label
    return key.texts.at(static_cast<std::size_t>(index)).at;
  };
  ASSERT_EQ(key.boxes.size(), 1 + puzzle.matches.size());  // after the frame
  for (std::size_t i = 0; i < puzzle.matches.size(); ++i) {
    const Page::Box& ring = key.boxes[1 + i];
    const Page::Point from = letter_at(puzzle.matches[i].start);
    const Page::Point to = letter_at(puzzle.matches[i].end);
    const double radians = ring.degrees * std::acos(-1) / 180;
    EXPECT_NEAR(ring.centre.x, (from.x + to.x) / 2, 0.01);
    EXPECT_NEAR(ring.centre.y, (from.y + to.y) / 2, ring.radius);
    EXPECT_NEAR(ring.width - ring.height, std::hypot(to.x - from.x, to.y - from.y), 0.01);
    EXPECT_NEAR((to.x - from.x) * std::sin(radians), (to.y - from.y) * std::cos(radians), 0.01);
  }
}

TEST(Pages, NothingIsClippedOrOverprinted) {
  const std::vector<Puzzle> puzzles{
      make_puzzle(some_words(5), {.title = repeated("A very long title ", 50)}),
      make_puzzle(some_words(60), {.title = repeated("W", 300), .message = "Well done"}),
      make_puzzle({"cat", "a" + repeated(" -", 200) + " z"}, {.size = Size{10, 25}}),
      make_puzzle(some_words(10), {.size = Size{60, 10}, .shape = "heart"}),
  };
  for (const bool large_print : {false, true}) {
    for (const Paper paper : {Paper::a4, Paper::letter}) {
      for (const Page& page : lay_out(puzzles, {.paper = paper, .large_print = large_print, .measure = monospaced}))
        expect_tidy(page);
    }
  }
}

TEST(Pages, ALongListRunsOnWithoutLosingAWord) {
  const std::vector<std::string> words = some_words(400);
  Notes notes;
  const std::vector<Page> pages = lay_out({make_puzzle(words)}, {.parts = {.key = false}}, &notes);
  EXPECT_GT(pages.size(), 1U);
  std::multiset<std::string> shown;
  for (const Page& page : pages) {
    for (const std::string& text : texts_on(page)) shown.insert(text);
  }
  for (const std::string& word : words) EXPECT_EQ(shown.count(word), 1U) << word;
  EXPECT_THAT(notes, ElementsAre(HasSubstr("points")));
}

TEST(Pages, LargePrintHasNothingBelowSixteenPoints) {
  const Page page = lay_out({make_puzzle(some_words(20))}, {.large_print = true}).at(0);
  for (const Page::Text& text : page.texts) EXPECT_GE(text.size, 16) << text.text;
}

TEST(Svg, RightToLeftTextKeepsItsDirection) {
  const std::string svg = to_svg(lay_out({make_puzzle({"cat"}, {.title = "חג שמח!"})})[0]);
  EXPECT_THAT(svg, AllOf(HasSubstr(">\u202Bחג שמח!\u202C<"), HasSubstr(">cat<")));
}

TEST(Svg, UsersTextIsNeverMarkup) {
  const Puzzle puzzle = make_puzzle({"<b>old", "R&D"}, {.title = "</text><script>\x1b"});
  const std::string svg = to_svg(lay_out({puzzle}, {.font = "x\" onload='y"}).at(0));
  EXPECT_THAT(svg, AllOf(HasSubstr(">&lt;/text&gt;&lt;script&gt;<"), HasSubstr(">&lt;b&gt;old<"),
                         HasSubstr(">R&amp;D<"), HasSubstr("'x&quot; onload=y'"), Not(HasSubstr("<script"))));
}

}  // namespace
}  // namespace lexigrid::testing
