#include "support/translate.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace lexigrid::detail {
namespace {

TEST(Translate, LooksUpEveryIdWhereverOneLeavesTheWindow) {
  constexpr std::size_t kCount = 70;
  std::vector<std::uint8_t> table(6 * kTranslationWindow);
  for (std::size_t id = 0; id < table.size(); ++id) table[id] = static_cast<std::uint8_t>(id * 7 % 251);
  for (const Isa isa : {Isa::baseline, Isa::sse4, Isa::avx2}) {
    for (std::size_t stray = 0; isa <= best_isa() && stray < kCount; ++stray) {
      std::vector<TileId> ids(kCount);
      for (std::size_t i = 0; i < kCount; ++i) ids[i] = static_cast<TileId>(64 + i * 5 % 64);
      ids[stray] = static_cast<TileId>(stray % 2 == 0 ? 63 : 256 + ids[stray]);
      std::vector<std::uint8_t> bytes(kCount);
      translator(isa)(table.data(), ids.data(), kCount, bytes.data());
      for (std::size_t i = 0; i < kCount; ++i) ASSERT_EQ(bytes[i], table[ids[i]]) << name_of(isa) << ' ' << stray;
    }
  }
}

}  // namespace
}  // namespace lexigrid::detail
