// These also run under ThreadSanitizer.
#include <condition_variable>
#include <mutex>
#include <thread>

#include "support/helpers.hpp"

namespace lexigrid::testing {
namespace {

/// Four threads take the parts in turn, and each waits until its part is the next to be collected.
class ThreadRunner final : public Runner {
 public:
  [[nodiscard]] std::size_t width() const override { return 4; }

  void run(std::size_t parts, const Work& work, const Collect& collect) override {
    std::mutex mutex;
    std::condition_variable collected;
    std::size_t next = 0;
    bool wanted = true;
    std::vector<std::jthread> threads;
    threads.reserve(width());
    for (std::size_t first = 0; first < width(); ++first) {
      threads.emplace_back([&, first] {
        for (std::size_t part = first; part < parts; part += width()) {
          work(part);
          std::unique_lock lock(mutex);
          collected.wait(lock, [&] { return next == part || !wanted; });
          wanted = wanted && collect(next++);
          collected.notify_all();
          if (!wanted) return;
        }
      });
    }
  }
};

/// `job` takes a runner, or none, and returns text.
template <class Job>
void expect_the_same_on_threads(Job job) {
  ThreadRunner threads;
  const std::string alone = job(nullptr);
  EXPECT_GT(alone.size(), 20U);
  EXPECT_TRUE(job(&threads) == alone);
}

Sink into(std::string& text) {
  return [&text](std::string_view piece) { text += piece; };
}

TEST(Threads, ManySolversShareOneDictionary) {
  const Dictionary dictionary = Dictionary::parse("stone tone note notes onset tea eat rate tear été");
  const Grid grid = Grid::parse(random_rows(50, 50));
  const auto solve = [&] {
    BoggleSolver boggle(dictionary);
    return words_in(boggle.solve(grid).words) + words_in(boggle.solve(board_of("sto/ren/éta")).words) +
           words_in(LineSolver(dictionary).solve(grid).matches);
  };
  std::vector<std::string> answers(8);
  {
    std::vector<std::jthread> threads;
    threads.reserve(answers.size());
    for (std::string& answer : answers) threads.emplace_back([&] { answer = solve(); });
  }
  EXPECT_THAT(answers, ::testing::Each(AllOf(solve(), HasSubstr("stone"))));
}

TEST(Threads, ALargeBoardSplitsByFirstLetter) {
  for (const std::string& text : {random_rows(40, 40), std::string("a?t/[s:dw]?e")}) {
    expect_the_same_on_threads([&](Runner* runner) {
      std::string json;
      const Grid board = Grid::parse(text);
      BoggleSolver solver(Dictionary::common_english(), {.rules = Rules::named("ruzzle")});
      write_report(into(json), board, solver.solve(board, runner), {Format::json});
      return json;
    });
  }
}

TEST(Threads, ASearchSplitsIntoBands) {
  const Grid grid = Grid::parse(random_rows(450, 450));
  for (const bool once : {false, true}) {
    expect_the_same_on_threads([&](Runner* runner) {
      std::string json;
      LineSolver solver(Dictionary::common_english(), {.min_length = 4, .once = once});
      search_and_report(into(json), grid, solver, {Format::json}, runner);
      return json;
    });
  }
}

TEST(Threads, ASeedRollsTheSameBoards) {
  expect_the_same_on_threads([](Runner* runner) {
    std::string boards;
    const auto keep = [&](const ScoredBoard& board) { boards += board.grid.to_string() + '\n'; };
    roll_boards(Dictionary::common_english(), {.size = Size{2, 2}, .seed = 3, .boards = 300, .min_words = 8}, keep,
                runner);
    return boards;
  });
}

TEST(Threads, ASeedMakesTheSameCopies) {
  expect_the_same_on_threads([](Runner* runner) {
    std::string grids;
    for (const Puzzle& copy : make_puzzles({"cat", "dog"}, 12, {.seed = 3}, runner)) grids += copy.grid.to_string();
    return grids;
  });
}

TEST(Threads, ASeedFindsTheSameBestBoards) {
  for (const std::optional<std::int64_t> target : {std::optional<std::int64_t>(), std::optional<std::int64_t>(50)}) {
    expect_the_same_on_threads([&](Runner* runner) {
      const BestOptions options{
          .size = Size{2, 3}, .top = 5, .restarts = 6, .target = target, .on_best = [](const ScoredBoard& /*board*/) {
          }};
      const BestResult result = find_best_boards(Dictionary::common_english(), options, runner);
      std::string boards = std::to_string(result.restarts) + ' ' + std::to_string(result.restarts_at_best);
      for (const ScoredBoard& board : result.boards) boards += ' ' + board.grid.to_string();
      return boards;
    });
  }
}

}  // namespace
}  // namespace lexigrid::testing
