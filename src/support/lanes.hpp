// Vectors of eight 32-bit lanes. Highway includes this once for each instruction set.
#if defined(LEXIGRID_LANES_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef LEXIGRID_LANES_HPP
#undef LEXIGRID_LANES_HPP
#else
#define LEXIGRID_LANES_HPP
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#undef LEXIGRID_HAS_EIGHT_LANES
#define LEXIGRID_HAS_EIGHT_LANES (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2)

#if LEXIGRID_HAS_EIGHT_LANES
HWY_BEFORE_NAMESPACE();
namespace lexigrid::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Eight = hn::CappedTag<std::uint32_t, 8>;
using Lanes = hn::Vec<Eight>;

/// For each set of lanes, their indexes in order. Highway 1.0's CompressStore is several times slower than this.
alignas(32) inline constexpr auto kPackingOrders = [] {
  std::array<std::array<std::uint32_t, 8>, 256> orders{};
  for (std::uint32_t set = 0; set < orders.size(); ++set) {
    for (std::uint32_t lane = 0, count = 0; lane < 8; ++lane) {
      if ((set >> lane & 1U) != 0) orders[set][count++] = lane;
    }
  }
  return orders;
}();

/// Moves the chosen lanes of a vector to its front.
class Packing {
 public:
  HWY_INLINE explicit Packing(hn::Mask<Eight> chosen) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Eight(), chosen, bytes.data());
    set_ = bytes[0];
  }

  [[nodiscard]] HWY_INLINE std::size_t count() const { return hwy::PopCount(set_); }

  /// Writes all eight lanes, of which the first `count` matter.
  HWY_INLINE void store(Lanes lanes, std::uint32_t* to) const {
    const Eight d;
    hn::StoreU(hn::TableLookupLanes(lanes, hn::IndicesFromVec(d, hn::Load(d, kPackingOrders[set_].data()))), d, to);
  }

 private:
  std::size_t set_;
};

}  // namespace lexigrid::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
#endif
