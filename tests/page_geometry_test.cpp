// Over random lists, papers and options: nothing enters the margins or is printed over anything else, and no word is
// lost.
#include <cmath>
#include <map>
#include <numbers>

#include "support/pages.hpp"
#include "support/random.hpp"
#include "text/letters.hpp"

namespace lexigrid::testing {
namespace {

double monospaced(std::string_view text, bool bold) { return (bold ? 0.66 : 0.6) * detail::count_clusters(text); }

struct Area {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  [[nodiscard]] bool meets(const Area& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  [[nodiscard]] bool holds(const Area& other) const {
    return left <= other.left && top <= other.top && other.right <= right && other.bottom <= bottom;
  }
};

Area area_of(const Page::Text& text) {
  const double width = monospaced(text.text, text.bold) * text.size;
  const double left = text.at.x - width * static_cast<int>(text.align) / 2;
  return {left, text.at.y - 0.78 * text.size, left + width, text.at.y + 0.22 * text.size};
}

Area area_of(const Page::Box& box) {
  const double radians = box.degrees * std::numbers::pi / 180;
  const auto reach = [&](double along, double across) {
    return std::abs(along) * (box.width / 2 - box.radius) + std::abs(across) * (box.height / 2 - box.radius) +
           box.radius + box.pen / 2;
  };
  const double x = reach(std::cos(radians), std::sin(radians));
  const double y = reach(std::sin(radians), std::cos(radians));
  return {box.centre.x - x, box.centre.y - y, box.centre.x + x, box.centre.y + y};
}

Area area_of(const Page::Line& line) {
  return {std::min(line.from.x, line.to.x), std::min(line.from.y, line.to.y), std::max(line.from.x, line.to.x),
          std::max(line.from.y, line.to.y)};
}

void expect_tidy(const std::vector<Page>& pages, const PageOptions& options, bool leftward) {
  const double margin = options.margin.value_or(0);
  for (std::size_t index = 0; index < pages.size(); ++index) {
    SCOPED_TRACE(index + 1);
    const Page& page = pages[index];
    const bool spine_on_left = (index % 2 == 0) != leftward;
    const double gutter = options.gutter.value_or(margin);
    const Area inside{spine_on_left ? gutter : margin, margin, page.width - (spine_on_left ? margin : gutter),
                      page.height - margin};
    for (const Page::Line& line : page.lines) ASSERT_TRUE(inside.holds(area_of(line)));
    std::vector<Area> outlines;  // the rings of a key may cross letters
    for (const Page::Box& box : page.boxes) {
      ASSERT_TRUE(inside.holds(area_of(box)));
      if (box.tint == 0) outlines.push_back(area_of(box));
    }
    std::multimap<double, std::pair<Area, const Page::Text*>> by_top;
    for (const Page::Text& text : page.texts) {
      const Area area = area_of(text);
      by_top.insert({area.top, {area, &text}});
    }
    std::vector<Area> areas;  // those that reach down to this one
    for (const auto& [top, placed] : by_top) {
      const Area& area = placed.first;
      const Page::Text& text = *placed.second;
      std::erase_if(areas, [&](const Area& other) { return other.bottom <= area.top; });
      ASSERT_TRUE(inside.holds(area)) << text.text;
      ASSERT_TRUE(std::none_of(areas.begin(), areas.end(), [&](const Area& other) { return area.meets(other); }))
          << text.text;
      ASSERT_TRUE(std::none_of(outlines.begin(), outlines.end(), [&](const Area& box) {
        return box.meets(area) && (!box.holds(area) || detail::count_clusters(text.text) > 2);
      })) << text.text;
      areas.push_back(area);
    }
  }
}

class Chance {
 public:
  explicit Chance(std::uint64_t seed) : random_(seed) {}

  std::size_t below(std::size_t bound) { return random_.below(bound); }
  bool one_in(std::size_t times) { return below(times) == 0; }

  template <class Item>
  Item among(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

  std::string prose(std::size_t most_words) {
    std::string text = "A";
    for (std::size_t words = below(most_words); words > 0; --words)
      text.append(" ").append(1 + below(one_in(40) ? 60 : 9), 'x');
    return text.substr(0, 999);
  }

  PageOptions page() {
    PageOptions options{.large_print = one_in(3), .parts = {.words = !one_in(8)}, .measure = monospaced};
    options.size =
        PageSize::parse(among({"a4", "letter", "a5", "legal", "6x9", "5x8", "4x6", "11x8.5", "8x4.5", "20x30"}));
    options.margin = among({0.0, 18.0, 36.0, 45.0});
    options.gutter = among({18.0, 36.0, 54.0});
    options.name_line = one_in(2);
    options.keys_per_page = among({1, 2, 4, 6});
    if (one_in(4)) options.instructions = prose(one_in(4) ? 200 : 20);
    if (one_in(2)) options.book_title = prose(one_in(8) ? 200 : 8);
    if (one_in(3)) options.author = prose(5);
    return options;
  }

  Theme theme() {
    Theme made{prose(one_in(10) ? 150 : 5), {some_words(1 + below(one_in(10) ? 120 : 30))}};
    if (one_in(10)) made.list.words.push_back("q" + repeated(" -", 60) + " z");
    if (one_in(3)) {
      for (std::size_t word = 0; word < made.list.words.size(); ++word)
        made.list.clues.push_back(one_in(9) ? "" : prose(one_in(30) ? 150 : 10));
    }
    return made;
  }

 private:
  detail::Random random_;
};

#ifdef LEXIGRID_SANITIZED
constexpr std::uint64_t kBooks = 40;
#else
constexpr std::uint64_t kBooks = 120;
#endif

TEST(PageGeometry, OfPuzzlesAndBooks) {
  for (std::uint64_t seed = 0; seed < kBooks && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Chance chance(seed);
    std::vector<Theme> themes(1 + chance.below(chance.one_in(3) ? 7 : 2));
    for (Theme& theme : themes) theme = chance.theme();
    const PageOptions page = chance.page();
    PuzzleOptions options{.seed = seed, .folding = {.language = chance.among({"", "de", "el", "he", "ru"})}};
    if (chance.one_in(6)) options.shape = "heart";
    if (chance.one_in(5)) options.message = "well done";
    if (chance.one_in(5)) options.secret = {"zzyzx", "qwerty"};

    const std::vector<Page> pages = lay_out(puzzles_of(make_book(themes, 1, options, page)), page);
    expect_tidy(pages, page, options.folding.language == "he");
    std::set<std::string> printed;
    for (const Page& one : pages) {
      for (const Page::Text& text : one.texts) printed.insert(text.text);
    }
    for (const Theme& theme : themes) {
      if (!page.parts.words || !theme.list.clues.empty()) continue;
      for (const std::string& word : theme.list.words) EXPECT_TRUE(word.size() > 12 || printed.contains(word)) << word;
    }
  }
}

TEST(PageGeometry, OfBoards) {
  for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Chance chance(seed);
    const Size size{static_cast<int>(1 + chance.below(8)), static_cast<int>(1 + chance.below(8))};
    const std::string language = chance.among({"", "pl", "he"});
    BoggleSolver solver(Dictionary::common_english());
    std::vector<BoardSheet> sheets;
    roll_boards(Dictionary::common_english(), {.size = size, .seed = seed, .boards = 1 + chance.below(2)},
                [&](const ScoredBoard& board) {
                  sheets.push_back({board.grid, solver.solve(board.grid).words, 3, chance.prose(6), language});
                });
    const PageOptions page = chance.page();
    const std::vector<Page> pages = lay_out_boards(sheets, page);
    expect_tidy(pages, page, language == "he");
    std::string printed;
    for (const Page& one : pages) printed += joined_text(one);
    for (const FoundWord& word : sheets.back().key) EXPECT_THAT(printed, HasSubstr(' ' + word.word + ' '));
  }
}

}  // namespace
}  // namespace lexigrid::testing
