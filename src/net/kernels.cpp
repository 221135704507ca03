#include "net/kernels.h"

// One target for each width of vector: AVX-512 with VNNI, AVX2, and the platform's baseline, which
// is SSE2, NEON or WebAssembly SIMD. Each further one would cost seconds of every build.
#ifdef __x86_64__
#define HWY_DISABLED_TARGETS (~(HWY_AVX3_DL | HWY_AVX2 | HWY_SSE2))
#else
#define HWY_DISABLED_TARGETS (HWY_ALL_SVE | HWY_RVV)
#define HWY_COMPILE_ONLY_STATIC
#endif
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_IS_DEBUG_BUILD 0  // Its assertions live in the shared library.

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "net/kernels.cpp"
// clang-format off: this includes the present file again, once for each target.
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

#include "net/kernels/convolve-inl.h"
#include "net/kernels/maps-inl.h"
#include "net/kernels/transform_input-inl.h"

namespace ponnuki::HWY_NAMESPACE {

inline Kernels kernels() {
  return {
      hwy::TargetName(HWY_TARGET), kPanel, stamp, activate_stem, transform_input, convolve, pool, project};
}

}  // namespace ponnuki::HWY_NAMESPACE

#if HWY_ONCE

namespace ponnuki {

// Highway's own detection lives in a shared library, which the program would have to ship with.
std::vector<Kernels> runnable_kernels() {
  std::vector<Kernels> runnable;
#if HWY_TARGETS & HWY_AVX3_DL
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vnni") &&
      __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("gfni")) {
    runnable.push_back(N_AVX3_DL::kernels());
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2")) {
    runnable.push_back(N_AVX2::kernels());
  }
#endif
  runnable.push_back(HWY_STATIC_DISPATCH(kernels)());
  return runnable;
}

}  // namespace ponnuki

#endif
