#include "text/simple.hpp"

#include <array>

namespace lexigrid::detail {
namespace {

constexpr bool is_usual_letter(std::size_t c) {
  const auto between = [c](std::size_t first, std::size_t last) { return c >= first && c <= last; };
  const bool latin = between(0xC0, 0x24F) && c != U'×' && c != U'÷';
  const bool greek = between(0x386, 0x3CE) && c != 0x387 && c != 0x38B && c != 0x38D && c != 0x3A2;
  return latin || greek || between(0x400, 0x481) || between(0x5D0, 0x5EA) || between(0x621, 0x64A);
}

/// For each byte, a bit for each byte that may not follow it.
constexpr auto kBarred = [] {
  constexpr std::uint64_t kAll = ~std::uint64_t{0};
  std::array<std::array<std::uint64_t, 4>, 256> barred{};
  for (std::size_t byte = 0; byte < barred.size(); ++byte)
    barred[byte] = byte < 0xC0 ? std::array<std::uint64_t, 4>{0, 0, kAll, 0} : std::array{kAll, kAll, kAll, kAll};
  for (std::size_t c = 0; c < kSimpleCodePoints; ++c) {
    if (is_usual_letter(c)) barred[0xC0 + c / 64][2] &= ~(std::uint64_t{1} << c % 64);
  }
  return barred;
}();

}  // namespace

bool is_simple(std::string_view text) {
  if (is_ascii(text)) return true;
  std::uint64_t flaws = 0;
  std::size_t last = 0;
#pragma GCC unroll 4
  for (const char c : text) {
    const std::size_t byte = static_cast<std::uint8_t>(c);
    flaws |= kBarred[last][byte / 64] >> byte % 64;
    last = byte;
  }
  return ((flaws | kBarred[last][0]) & 1U) == 0;
}

}  // namespace lexigrid::detail
