// The first half of a convolution: the active map into 16-bit Winograd elements.
#if defined(PONNUKI_NET_KERNELS_TRANSFORM_INPUT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PONNUKI_NET_KERNELS_TRANSFORM_INPUT_INL_H
#undef PONNUKI_NET_KERNELS_TRANSFORM_INPUT_INL_H
#else
#define PONNUKI_NET_KERNELS_TRANSFORM_INPUT_INL_H
#endif

#include "net/kernels.h"
#include "net/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ponnuki::HWY_NAMESPACE {

// Transforms the tile whose top left input is `corner`, into Workspace::elements.
template <std::size_t kTile>
HWY_INLINE void transform_tile(const Workspace& space, const float* HWY_RESTRICT corner, std::size_t channels,
                               float* HWY_RESTRICT elements) {
  constexpr std::size_t kSpan = kForm<kTile>.span;
  const std::size_t row_step = space.row_step;
  const std::size_t point_step = space.channels;
  for (std::size_t c = 0; c < channels; c += kLanes) {
    std::array<Span<kTile>, kSpan> columns;
    const float* row = corner + c;
    HWY_UNROLL(1)
    for (std::size_t y = 0; y < kSpan; ++y, row += row_step) {
      Span<kTile> inputs;
      PONNUKI_UNROLL
      for (std::size_t x = 0; x < kSpan; ++x) {
        inputs[x] = hn::Load(kFloats, row + (x * point_step));
      }
      const Span<kTile> across = to_elements<kTile>(inputs);
      PONNUKI_UNROLL
      for (std::size_t x = 0; x < kSpan; ++x) {
        columns[x][y] = across[x];
      }
    }
    HWY_UNROLL(1)
    for (std::size_t x = 0; x < kSpan; ++x) {
      const Span<kTile> down = to_elements<kTile>(columns[x]);
      float* const column = elements + (c * kSpan * kSpan) + (x * kLanes);
      PONNUKI_UNROLL
      for (std::size_t y = 0; y < kSpan; ++y) {
        hn::Store(down[y], kFloats, column + (y * kSpan * kLanes));
      }
    }
  }
}

// Finds the quantization scale that gives each element's channels the norm kInputNorm, and its inverse.
template <std::size_t kTile>
HWY_INLINE void measure_tile(const float* HWY_RESTRICT elements, std::size_t channels,
                             float* HWY_RESTRICT quant_scales, float* HWY_RESTRICT inverses) {
  constexpr std::size_t kSpan = kForm<kTile>.span;
  constexpr std::size_t kElements = kSpan * kSpan;
  for (std::size_t e = 0; e < kElements; e += kSpan) {
    Span<kTile> squares;
    squares.fill(hn::Set(kFloats, 1e-20F));
    for (std::size_t c = 0; c < channels; c += kLanes) {
      const float* const row = elements + (c * kElements) + (e * kLanes);
      PONNUKI_UNROLL
      for (std::size_t x = 0; x < kSpan; ++x) {
        const Floats value = hn::Load(kFloats, row + (x * kLanes));
        squares[x] = hn::MulAdd(value, value, squares[x]);
      }
    }
    PONNUKI_UNROLL
    for (std::size_t x = 0; x < kSpan; ++x) {
      inverses[e + x] = hn::ReduceSum(kFloats, squares[x]);
    }
  }
  const hn::CappedTag<float, kElements == 1 ? 1 : kLanes> tag;
  for (std::size_t e = 0; e < kElements; e += hn::Lanes(tag)) {
    const auto quant_scale = hn::Mul(hn::Sqrt(hn::Load(tag, inverses + e)), hn::Set(tag, 1 / kInputNorm));
    hn::Store(quant_scale, tag, quant_scales + e);
    hn::Store(hn::Div(hn::Set(tag, 1), quant_scale), tag, inverses + e);
  }
}

// Rounds a tile's elements, and packs channel c with channel c + channels / 2.
template <std::size_t kTile>
HWY_INLINE void round_tile(const float* HWY_RESTRICT elements, const float* HWY_RESTRICT inverses,
                           std::size_t channels, std::size_t element_step, std::int32_t* HWY_RESTRICT pairs) {
  constexpr std::size_t kElements = winograd_elements(kTile);
  // Adding this leaves the nearest integer in a float's low bits.
  const Floats rounder = hn::Set(kFloats, 0x1.8p23F);
  const std::size_t half = channels / 2;
  HWY_UNROLL(1)
  for (std::size_t e = 0; e < kElements; ++e, elements += kLanes, pairs += element_step) {
    const Floats inverse = hn::Set(kFloats, inverses[e]);
    HWY_UNROLL(1)
    for (std::size_t c = 0; c < half; c += kChannelStep / 2) {
      const float* const lows = elements + c * kElements;
      const float* const highs = lows + half * kElements;
      PONNUKI_UNROLL
      for (std::size_t i = 0; i < kChannelStep / 2; i += kLanes) {
        const Floats low = hn::MulAdd(hn::Load(kFloats, lows + i * kElements), inverse, rounder);
        const Floats high = hn::MulAdd(hn::Load(kFloats, highs + i * kElements), inverse, rounder);
        const Ints raised = hn::ShiftLeft<16>(hn::BitCast(kInts, high));
        const Shorts both = hn::OddEven(hn::BitCast(kShorts, raised), hn::BitCast(kShorts, low));
        hn::Store(hn::BitCast(kInts, both), kInts, pairs + c + i);
      }
    }
  }
}

template <std::size_t kTile>
void take_tiles(Workspace& space, std::size_t channels) {
  constexpr std::size_t kScales = scales_per_tile(kTile);
  const auto& corners = space.tiling(kTile).corners();
  const std::size_t border = kTile == 1 ? 0 : space.at(0, 0);
  const std::size_t depth = channels / 2;
  float* const elements = space.elements.data();
  HWY_ALIGN std::array<float, kScales> inverses;
  inverses.fill(1);
  for (std::size_t tile = 0; tile < corners.size(); ++tile) {
    const std::size_t corner = space.at(corners[tile].x, corners[tile].y) - border;
    transform_tile<kTile>(space, &space.active[corner], channels, elements);
    measure_tile<kTile>(elements, channels, &space.quant_scales[tile * kScales], inverses.data());
    round_tile<kTile>(elements, inverses.data(), channels, corners.size() * depth,
                      &space.pairs[tile * depth]);
  }
}

inline void transform_input(Workspace& space, const PackedConv& conv) {
  const auto take_3x3 = conv.tile == kSmallTile ? take_tiles<kSmallTile> : take_tiles<kLargeTile>;
  (conv.tile == 1 ? take_tiles<1> : take_3x3)(space, conv.inputs);
}

}  // namespace ponnuki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
