// The second half of a convolution: products, and the way back to an activated map.
#if defined(PONNUKI_NET_KERNELS_CONVOLVE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PONNUKI_NET_KERNELS_CONVOLVE_INL_H
#undef PONNUKI_NET_KERNELS_CONVOLVE_INL_H
#else
#define PONNUKI_NET_KERNELS_CONVOLVE_INL_H
#endif

#include <hwy/cache_control.h>

#include <algorithm>

#include "net/kernels.h"
#include "net/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ponnuki::HWY_NAMESPACE {

// The matrix product of one element: some tiles by one panel of outputs.
struct Product {
  const std::int32_t* pairs;
  const float* input_scales;
  const std::int16_t* weights;
  const float* weight_scales;
  float* results;
  std::size_t depth;  // Pairs of input channels.
};

// Multiplies kRows tiles from `first` on. Most of the network's time is spent here.
template <std::size_t kTile, std::size_t kRows>
HWY_INLINE void multiply_rows(const Product& product, std::size_t first) {
  // NEON keeps the even and odd products apart until the end; elsewhere `spare` vanishes.
  std::array<std::array<Ints, kPanelVectors>, kRows> sums;
  std::array<std::array<Ints, kPanelVectors>, kRows> spare;
  PONNUKI_UNROLL
  for (std::size_t row = 0; row < kRows; ++row) {
    sums[row].fill(hn::Zero(kInts));
    spare[row].fill(hn::Zero(kInts));
  }
  const std::size_t depth = product.depth;
  const std::int16_t* weights = product.weights;
  const std::int32_t* pairs = product.pairs + first * depth;
  const std::int32_t* const end = pairs + depth;
  // Unrolling makes both LLVM and V8 spill the sums.
  HWY_UNROLL(1)
  do {
    hwy::Prefetch(weights + kPrefetchDistance);
    std::array<Shorts, kPanelVectors> columns;
    PONNUKI_UNROLL
    for (std::size_t v = 0; v < kPanelVectors; ++v) columns[v] = hn::Load(kShorts, weights + 2 * v * kLanes);
    PONNUKI_UNROLL
    for (std::size_t row = 0; row < kRows; ++row) {
      const Shorts pair = hn::BitCast(kShorts, hn::Set(kInts, pairs[row * depth]));
      PONNUKI_UNROLL
      for (std::size_t v = 0; v < kPanelVectors; ++v) {
        sums[row][v] = hn::ReorderWidenMulAccumulate(kInts, pair, columns[v], sums[row][v], spare[row][v]);
      }
    }
    weights += 2 * kPanel;
  } while (++pairs != end);

  constexpr std::size_t kResultStep = winograd_elements(kTile) * kPanel;
  const float* const input_scales = product.input_scales + first * scales_per_tile(kTile);
  const float* const weight_scales = product.weight_scales;
  float* HWY_RESTRICT const results = product.results + first * kResultStep;
  PONNUKI_UNROLL
  for (std::size_t row = 0; row < kRows; ++row) {
    const Floats quant_scale = hn::Set(kFloats, input_scales[row * scales_per_tile(kTile)]);
    PONNUKI_UNROLL
    for (std::size_t v = 0; v < kPanelVectors; ++v) {
      const Floats sum = hn::ConvertTo(kFloats, hn::RearrangeToOddPlusEven(sums[row][v], spare[row][v]));
      hn::Store(hn::Mul(hn::Mul(sum, quant_scale), hn::Load(kFloats, weight_scales + v * kLanes)), kFloats,
                results + row * kResultStep + v * kLanes);
    }
  }
}

// Five rows of two vectors leave just enough of sixteen registers for the operands.
template <std::size_t kTile>
HWY_NOINLINE void multiply(const Product& product, Tiling::Range tiles) {
  // Fewer rows run less efficiently, so blocks of four make up the rest where they can.
  const std::size_t fours = std::min((5 - tiles.count % 5) % 5, tiles.count / 4);
  const std::size_t end = tiles.first + tiles.count;
  std::size_t first = tiles.first;
  for (; first + 5 <= end - 4 * fours; first += 5) multiply_rows<kTile, 5>(product, first);
  for (; first + 4 <= end; first += 4) multiply_rows<kTile, 4>(product, first);
  for (; first < end; ++first) multiply_rows<kTile, 1>(product, first);
}

// Where one vector of channels of one tile goes.
struct Destination {
  float* trunk;  // Null without a residual connection.
  float* active;
  std::size_t columns;  // How many of the tile's columns and rows are on the board.
  std::size_t rows;
};

template <std::size_t kTile>
HWY_INLINE void finish_tile(const Workspace& space, const float* HWY_RESTRICT products, Floats scale,
                            Floats bias, const Destination& to) {
  constexpr std::size_t kSpan = kForm<kTile>.span;
  const std::size_t row_step = space.row_step;
  const std::size_t point_step = space.channels;
  std::array<Span<kTile>, kTile> rows;
  HWY_UNROLL(1)
  for (std::size_t x = 0; x < kSpan; ++x, products += kPanel) {
    Span<kTile> column;
    PONNUKI_UNROLL
    for (std::size_t y = 0; y < kSpan; ++y) {
      column[y] = hn::Load(kFloats, products + (y * kSpan * kPanel));
    }
    const std::array<Floats, kTile> down = to_outputs<kTile>(column);
    PONNUKI_UNROLL
    for (std::size_t y = 0; y < kTile; ++y) {
      rows[y][x] = down[y];
    }
  }
  HWY_UNROLL(1)
  for (std::size_t y = 0; y < to.rows; ++y) {
    const std::array<Floats, kTile> across = to_outputs<kTile>(rows[y]);
    PONNUKI_UNROLL
    for (std::size_t x = 0; x < kTile; ++x) {
      if (x < to.columns) {
        const std::size_t point = (y * row_step) + (x * point_step);
        Floats value = across[x];
        if (to.trunk != nullptr) {
          value = hn::Add(value, hn::Load(kFloats, to.trunk + point));
          hn::Store(value, kFloats, to.trunk + point);
        }
        hn::Store(activate(value, scale, bias), kFloats, to.active + point);
      }
    }
  }
}

// One panel of outputs at a time, so that the products stay in the nearest cache and the weights
// are read once, in order.
template <std::size_t kTile>
void convolve_tiles(Workspace& space, const PackedConv& conv, std::span<const float> bias,
                    Residual residual) {
  constexpr std::size_t kElements = winograd_elements(kTile);
  const Tiling& tiling = space.tiling(kTile);
  Product product{
      .weights = conv.weights.data(), .weight_scales = conv.quant_scales.data(), .depth = conv.inputs / 2};
  for (std::size_t panel = 0; panel < conv.outputs; panel += kPanel) {
    for (std::size_t e = 0; e < kElements; ++e) {
      product.pairs = &space.pairs[e * tiling.corners().size() * product.depth];
      product.input_scales = &space.quant_scales[e];
      product.results = &space.products[e * kPanel];
      multiply<kTile>(product, tiling.needed()[e]);
      product.weights += conv.inputs * kPanel;
      product.weight_scales += kPanel;
    }
    HWY_UNROLL(1)
    for (std::size_t c = panel; c < panel + kPanel; c += kLanes) {
      const Floats scales = hn::LoadU(kFloats, &conv.activation.scale[c]);
      const Floats biases = hn::LoadU(kFloats, &bias[c]);
      const float* products = &space.products[c - panel];
      for (const auto [x, y] : tiling.corners()) {
        const std::size_t corner = space.at(x, y) + c;
        const Destination to{residual == Residual::AddToTrunk ? &space.trunk[corner] : nullptr,
                             &space.active[corner], std::min(kTile, space.width - x),
                             std::min(kTile, space.height - y)};
        finish_tile<kTile>(space, products, scales, biases, to);
        products += kElements * kPanel;
      }
    }
  }
}

inline void convolve(Workspace& space, const PackedConv& conv, std::span<const float> bias,
                     Residual residual) {
  const auto convolve_3x3 = conv.tile == kSmallTile ? convolve_tiles<kSmallTile> : convolve_tiles<kLargeTile>;
  (conv.tile == 1 ? convolve_tiles<1> : convolve_3x3)(space, conv, bias, residual);
}

}  // namespace ponnuki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
