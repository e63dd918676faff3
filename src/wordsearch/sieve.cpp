// The sieve for a few words, after Hyperscan's "Teddy". The words are dealt into eight buckets, a bit each. For a
// vector of cells, a byte shuffle turns each cell's code into the buckets whose words have that letter first; the same
// for the cells one, two and three steps away gives the second, third and fourth letters. ANDed, they leave the
// buckets that may start here:
//
//   cells       t   h   i   s          each row's buckets are looked up once, into a strip that stays in the cache
//   first      101 000 010 000
//   second     001 000 100 000         from the cells one step away, by an unaligned load from a strip
//   AND        001 000 000 000
#include "wordsearch/sieve.hpp"

#include <bit>
#include <cstring>

#include "support/plane.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/sieve.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lexigrid::detail::HWY_NAMESPACE {

// Without a byte shuffle, the prefix table alone is quicker.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE

std::size_t sift(const Sieve& sieve, const Code* cells, std::size_t count, std::ptrdiff_t /*stride*/,
                 std::uint8_t* starts) {
  std::size_t kept = 0;
  for (std::size_t cell = 0; cell < count; ++cell) {
    starts[kept] = static_cast<std::uint8_t>(cell);
    kept += sieve.buckets[0][cells[cell]] != 0 ? 1U : 0U;
  }
  return kept;
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, 32>;

/// Looks up the buckets of the cells from `cells` on, at least `count` of them. A shuffle looks up 16 entries and there
/// are 32 codes, so each half is looked up with the other's codes masked off.
HWY_INLINE void look_up(const std::array<std::uint8_t, 32>& table, const Code* cells, std::size_t count,
                        std::uint8_t* buckets) {
  const Bytes d;
  const auto low_half = hn::LoadDup128(d, table.data());
  const auto high_half = hn::LoadDup128(d, table.data() + 16);
  for (std::size_t block = 0; block < count; block += hn::Lanes(d)) {
    const auto codes = hn::LoadU(d, cells + block);
    const auto low = hn::TableLookupBytesOr0(low_half, hn::Add(codes, hn::Set(d, 0x70)) & hn::Set(d, 0x8F));
    hn::Store(low | hn::TableLookupBytesOr0(high_half, hn::Sub(codes, hn::Set(d, 16))), d, buckets + block);
  }
}

std::size_t sift(const Sieve& sieve, const Code* cells, std::size_t count, std::ptrdiff_t stride,
                 std::uint8_t* starts) {
  const Bytes d;
  // Letter i lies in this row or i rows away. The three directions that share a row share its look-ups.
  using Strip = std::array<std::uint8_t, 256 + 32>;
  alignas(32) std::array<std::array<Strip, 3>, Sieve::kDepth> strips;
  assert_room(count + hn::Lanes(d), std::tuple_size_v<Strip>);
  look_up(sieve.buckets[0], cells, count, strips[0][1].data());
  for (std::size_t i = 1; i < Sieve::kDepth; ++i) {
    const auto reach = static_cast<std::ptrdiff_t>(i);
    const Code* row = cells - reach * stride - reach;
    for (std::size_t r = 0; r < 3; ++r)
      look_up(sieve.buckets[i], row + static_cast<std::ptrdiff_t>(r) * reach * stride, count + hn::Lanes(d),
              strips[i][r].data());
  }

  std::size_t kept = 0;
  for (std::size_t block = 0; block < count; block += hn::Lanes(d)) {
    const auto letter = [&](std::size_t i, Cell point) HWY_ATTR {
      return hn::LoadU(
          d, &strips[i][static_cast<std::size_t>(point.row + 1)][block + i * static_cast<std::size_t>(point.col + 1)]);
    };
    auto rest = hn::Zero(d);
#pragma GCC unroll 8
    for (const Cell point : kCompass) rest = rest | (letter(1, point) & letter(2, point) & letter(3, point));
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(d, hn::Not(hn::Eq(rest & letter(0, {}), hn::Zero(d))), bytes.data());
    std::uint32_t lanes = 0;
    std::memcpy(&lanes, bytes.data(), sizeof lanes);
    for (; lanes != 0; lanes &= lanes - 1) {
      const std::size_t cell = block + static_cast<std::size_t>(std::countr_zero(lanes));
      if (cell < count) starts[kept++] = static_cast<std::uint8_t>(cell);
    }
  }
  return kept;
}

#endif

}  // namespace lexigrid::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lexigrid::detail {
SieveKernel sieve_kernel(Isa isa) { return LEXIGRID_KERNEL_FOR(isa, sift); }
}  // namespace lexigrid::detail
#endif
