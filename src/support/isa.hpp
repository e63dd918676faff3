// Which vector instructions the kernels use. It is chosen once, when a solver is made, and tests can force it.
#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace lexigrid::detail {

/// `baseline` is what every processor of this family has: SSE2, NEON or WebAssembly's SIMD, or no vectors at all.
enum class Isa : std::uint8_t { baseline, sse4, avx2 };

/// Asks the compiler's run time and not Highway's, whose shared library spends 5 ms on a timer when it loads.
inline Isa best_isa() {
#if defined(__x86_64__)
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("aes") || !__builtin_cpu_supports("pclmul")) {
    return Isa::baseline;
  }
  const bool haswell =
      __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  return haswell ? Isa::avx2 : Isa::sse4;
#else
  return Isa::baseline;
#endif
}

/// The best of a kernel's compiled copies that `isa` can run. One that was not compiled is null.
template <class Kernel>
Kernel kernel_for(Isa isa, Kernel baseline, std::type_identity_t<Kernel> sse4, std::type_identity_t<Kernel> avx2) {
  if (isa >= Isa::avx2 && avx2 != nullptr) return avx2;
  return isa >= Isa::sse4 && sse4 != nullptr ? sse4 : baseline;
}

constexpr std::string_view name_of(Isa isa) {
  return isa == Isa::avx2 ? "AVX2" : isa == Isa::sse4 ? "SSE4" : "portable";
}

}  // namespace lexigrid::detail

/// For a file that Highway compiles once for each instruction set.
#define LEXIGRID_KERNEL_FOR(isa, name) \
  kernel_for(isa, &HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name))
