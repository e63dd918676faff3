// `live_directions` for eight neighbouring cells at once, a 32-bit lane each. Their lines in one direction are
// parallel, so each letter of all eight is one unaligned load, and one gather looks up all eight prefixes.
#include "wordsearch/prefixes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "wordsearch/prefixes.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which includes this file again.
#include "support/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace lexigrid::detail::HWY_NAMESPACE {

#if LEXIGRID_HAS_EIGHT_LANES

HWY_INLINE Lanes codes_at(const Code* cells) {
  return hn::PromoteTo(Eight(), hn::LoadU(hn::Rebind<Code, Eight>(), cells));
}

void look_up_prefixes(const std::uint32_t* fourth_codes, const Code* cells, std::size_t count, std::ptrdiff_t stride,
                      std::uint32_t* directions) {
  const Eight d;
  for (std::size_t block = 0; block < count; block += hn::Lanes(d)) {
    const Code* const here = cells + block;
    const Lanes first = hn::ShiftLeft<10>(codes_at(here));
    Lanes live = hn::Zero(d);
    for (auto point = kCompass.rbegin(); point != kCompass.rend(); ++point) {
      const std::ptrdiff_t step = point->row * stride + point->col;
      const Lanes prefix = first | hn::ShiftLeft<5>(codes_at(here + step)) | codes_at(here + 2 * step);
      const Lanes wanted = hn::GatherIndex(d, fourth_codes, hn::BitCast(hn::RebindToSigned<Eight>(), prefix));
      live = (live + live) | (hn::Shr(wanted, codes_at(here + 3 * step)) & hn::Set(d, 1));
    }
    hn::StoreU(live, d, directions + block);
  }
}

#else

void look_up_prefixes(const std::uint32_t* fourth_codes, const Code* cells, std::size_t count, std::ptrdiff_t stride,
                      std::uint32_t* directions) {
  for (std::size_t cell = 0; cell < count; ++cell)
    directions[cell] = live_directions(fourth_codes, cells + cell, stride);
}

#endif

}  // namespace lexigrid::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lexigrid::detail {
PrefixKernel prefix_kernel(Isa isa) { return LEXIGRID_KERNEL_FOR(isa, look_up_prefixes); }
}  // namespace lexigrid::detail
#endif
