// The vector types of one target, and Winograd's transforms of a row of vectors.
#if defined(PONNUKI_NET_KERNELS_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PONNUKI_NET_KERNELS_VECTORS_INL_H
#undef PONNUKI_NET_KERNELS_VECTORS_INL_H
#else
#define PONNUKI_NET_KERNELS_VECTORS_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "net/winograd.h"

#ifndef PONNUKI_UNROLL
#define PONNUKI_UNROLL _Pragma("clang loop unroll(full)")
#endif

HWY_BEFORE_NAMESPACE();
namespace ponnuki::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> kFloats;
inline constexpr hn::ScalableTag<std::int32_t> kInts;
inline constexpr hn::ScalableTag<std::int16_t> kShorts;
using Floats = hn::Vec<decltype(kFloats)>;
using Ints = hn::Vec<decltype(kInts)>;
using Shorts = hn::Vec<decltype(kShorts)>;

inline constexpr std::size_t kLanes = hn::MaxLanes(kFloats);
inline constexpr std::size_t kPanelVectors = 2;
inline constexpr std::size_t kPanel = kPanelVectors * kLanes;

// A negative float is a negative integer too, and the integer maximum is one instruction everywhere.
HWY_INLINE Floats activate(Floats value, Floats scale, Floats bias) {
  const Ints bits = hn::BitCast(kInts, hn::MulAdd(value, scale, bias));
  return hn::BitCast(kFloats, hn::Max(bits, hn::Zero(kInts)));
}

template <std::size_t kTile>
inline constexpr Winograd kForm = winograd_for(kTile);

// The factors are constants once this is inlined, so those of 0 and 1 cost nothing.
template <std::size_t kSize>
HWY_INLINE Floats combine(const WinogradRow& factors, const std::array<Floats, kSize>& values) {
  std::size_t start = 0;
  PONNUKI_UNROLL
  for (std::size_t i = 0; i < kSize; ++i) {
    if (factors[i] != 0 && factors[start] != 1) {
      start = i;
    }
  }
  Floats sum = hn::Mul(values[start], hn::Set(kFloats, factors[start]));
  PONNUKI_UNROLL
  for (std::size_t i = 0; i < kSize; ++i) {
    if (i != start && factors[i] != 0) {
      sum = hn::MulAdd(values[i], hn::Set(kFloats, factors[i]), sum);
    }
  }
  return sum;
}

template <std::size_t kTile>
using Span = std::array<Floats, kForm<kTile>.span>;

template <std::size_t kTile>
HWY_INLINE Span<kTile> to_elements(const Span<kTile>& inputs) {
  Span<kTile> elements;
  PONNUKI_UNROLL
  for (std::size_t j = 0; j < kForm<kTile>.span; ++j) {
    elements[j] = combine(kForm<kTile>.input[j], inputs);
  }
  PONNUKI_UNROLL
  for (std::size_t j = 0; j < 2 * kForm<kTile>.pairs; j += 2) {
    const Floats point = hn::Set(kFloats, kForm<kTile>.points[j]);
    const Floats u = elements[j];
    elements[j] = hn::MulAdd(point, elements[j + 1], u);
    elements[j + 1] = hn::NegMulAdd(point, elements[j + 1], u);
  }
  return elements;
}

template <std::size_t kTile>
HWY_INLINE std::array<Floats, kTile> to_outputs(Span<kTile> elements) {
  PONNUKI_UNROLL
  for (std::size_t j = 0; j < 2 * kForm<kTile>.pairs; j += 2) {
    const Floats sum = hn::Add(elements[j], elements[j + 1]);
    elements[j + 1] = hn::Sub(elements[j], elements[j + 1]);
    elements[j] = sum;
  }
  std::array<Floats, kTile> outputs;
  PONNUKI_UNROLL
  for (std::size_t i = 0; i < kTile; ++i) {
    outputs[i] = combine(kForm<kTile>.output[i], elements);
  }
  return outputs;
}

}  // namespace ponnuki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
