// The sieve for a few words, after Hyperscan's "Teddy". The words are dealt into eight buckets, a bit each. For a
// vector of cells, a byte shuffle turns each cell's code into the buckets whose words have that letter first; the same
// for the cells one, two and three steps away gives the second, third and fourth letters. ANDed, they leave the
// buckets that may start here:
//
//   cells       t   h   i   s          the grid is read in place, by unaligned loads: no line is copied out
//   first      101 000 010 000
//   second     001 000 100 000         from the cells one step away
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

/// A shuffle looks up 16 entries and there are 32 codes, so each half is looked up with the other's codes masked off.
HWY_INLINE hn::Vec<Bytes> buckets_of(const std::array<std::uint8_t, 32>& table, const Code* cells) {
  const Bytes d;
  const auto codes = hn::LoadU(d, cells);
  const auto low =
      hn::TableLookupBytesOr0(hn::LoadDup128(d, table.data()), hn::Add(codes, hn::Set(d, 0x70)) & hn::Set(d, 0x8F));
  const auto high = hn::TableLookupBytesOr0(hn::LoadDup128(d, table.data() + 16), hn::Sub(codes, hn::Set(d, 16)));
  return low | high;
}

std::size_t sift(const Sieve& sieve, const Code* cells, std::size_t count, std::ptrdiff_t stride,
                 std::uint8_t* starts) {
  const Bytes d;
  std::size_t kept = 0;
  for (std::size_t block = 0; block < count; block += hn::Lanes(d)) {
    const Code* const here = cells + block;
    auto rest = hn::Zero(d);
    for (const Cell point : kCompass) {
      const std::ptrdiff_t step = point.row * stride + point.col;
      rest = rest | (buckets_of(sieve.buckets[1], here + step) & buckets_of(sieve.buckets[2], here + 2 * step) &
                     buckets_of(sieve.buckets[3], here + 3 * step));
    }
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(d, hn::Not(hn::Eq(rest & buckets_of(sieve.buckets[0], here), hn::Zero(d))), bytes.data());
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
