// Turns a row of tile ids into bytes. A grid in one alphabet keeps to a window of 64 ids, and four byte shuffles look
// those up for a whole vector. From the first vector that strays outside the window, the row goes on a cell at a time.
#include "support/translate.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "support/translate.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lexigrid::detail::HWY_NAMESPACE {

void translate(const std::uint8_t* table, const TileId* ids, std::size_t count, std::uint8_t* to) {
  std::size_t done = 0;
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128 && !HWY_HAVE_SCALABLE
  namespace hn = hwy::HWY_NAMESPACE;
  const hn::CappedTag<TileId, 16> wide;
  const hn::Rebind<std::uint8_t, decltype(wide)> narrow;
  const auto first = static_cast<TileId>(ids[0] / kTranslationWindow * kTranslationWindow);
  const hn::Full128<std::uint8_t> sixteen;
  const auto quarter0 = hn::LoadU(sixteen, table + first);
  const auto quarter1 = hn::LoadU(sixteen, table + first + 16);
  const auto quarter2 = hn::LoadU(sixteen, table + first + 32);
  const auto quarter3 = hn::LoadU(sixteen, table + first + 48);
  for (; done + hn::Lanes(wide) <= count; done += hn::Lanes(wide)) {
    const auto within = hn::LoadU(wide, ids + done) ^ hn::Set(wide, first);
    if (!hn::AllTrue(wide, hn::Eq(hn::ShiftRight<6>(within), hn::Zero(wide)))) break;
    const auto place = hn::DemoteTo(narrow, hn::BitCast(hn::RebindToSigned<decltype(wide)>(), within));
    const auto low = place & hn::Set(narrow, 15);
    const auto odd = hn::TestBit(place, hn::Set(narrow, 16));
    const auto front = hn::IfThenElse(odd, hn::TableLookupBytes(quarter1, low), hn::TableLookupBytes(quarter0, low));
    const auto back = hn::IfThenElse(odd, hn::TableLookupBytes(quarter3, low), hn::TableLookupBytes(quarter2, low));
    hn::StoreU(hn::IfThenElse(hn::TestBit(place, hn::Set(narrow, 32)), back, front), narrow, to + done);
  }
#endif
#pragma GCC unroll 8
  for (; done < count; ++done) to[done] = table[ids[done]];
}

}  // namespace lexigrid::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lexigrid::detail {
Translator translator(Isa isa) { return LEXIGRID_KERNEL_FOR(isa, translate); }
}  // namespace lexigrid::detail
#endif
