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

/// Reading a byte apart lets the whole word be broadcast straight from memory, not moved over from a register.
HWY_INLINE std::uint32_t byte_of(const std::uint32_t& word, std::size_t index) {
  return reinterpret_cast<const volatile std::uint8_t*>(&word)[index];
}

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
  /// Only each lane's top bit is read. `allowed` has a bit for each lane.
  HWY_INLINE explicit Packing(hn::Mask<Eight> chosen, std::uint32_t allowed = 0xFF) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Eight(), chosen, bytes.data());
    set_ = bytes[0] & allowed;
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
