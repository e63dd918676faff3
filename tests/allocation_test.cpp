// A program of its own, as it replaces operator new.
#include <cstdlib>
#include <new>

#include "support/helpers.hpp"

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
  ++allocations;
  if (void* const memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace lexigrid::testing {
namespace {

std::size_t allocations_to_score(BoggleSolver& solver, const Grid& board) {
  const std::size_t before = allocations;
  const BoardScore score = solver.score(board);
  const std::size_t count = allocations - before;
  EXPECT_GT(score.words, 0);
  return count;
}

TEST(Allocation, ScoringAUsualBoardTakesNoMemory) {
  for (const char* const game : {"classic", "ruzzle"}) {
    BoggleSolver solver(Dictionary::english(), {.rules = Rules::named(game)});
    for (const std::string& text :
         {std::string("pers/latg/sine/terq"), std::string("[th]é[a:dw]/ers/.tn"), random_rows(6, 6)}) {
      EXPECT_EQ(allocations_to_score(solver, board_of(text)), 0U) << game << ' ' << text;
    }
  }
}

TEST(Allocation, ScoringALargeBoardTakesMemoryOnlyOnce) {
  BoggleSolver solver(Dictionary::english());
  const Grid board = board_of(random_rows(20, 20));
  EXPECT_GT(allocations_to_score(solver, board), 0U);
  EXPECT_EQ(allocations_to_score(solver, board), 0U);
}

}  // namespace
}  // namespace lexigrid::testing
