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

// The matrix product of one element: every tile by one panel of outputs.
struct Product {
  const std::int32_t* pairs;
  const float* input_units;
  const std::int16_t* weights;
  const float* weight_units;
  float* results;
  std::size_t tiles;
  std::size_t depth;  // Pairs of input channels.
  std::size_t unit_step;
  std::size_t result_step;
};

// Multiplies kRows tiles from `first` on. Nearly all of the network's time is spent here.
template <std::size_t kRows>
HWY_NOINLINE void multiply_rows(const Product& product, std::size_t first) {
  // NEON keeps the even and odd products apart until the end; elsewhere `spare` vanishes.
  std::array<std::array<Ints, kPanelVectors>, kRows> sums;
  std::array<std::array<Ints, kPanelVectors>, kRows> spare;
  PONNUKI_UNROLL
  for (std::size_t row = 0; row < kRows; ++row) {
    sums[row].fill(hn::Zero(kInts));
    spare[row].fill(hn::Zero(kInts));
  }
  const std::int16_t* weights = product.weights;
  const std::int32_t* pairs = product.pairs + (first * kLanes);
  const std::size_t pair_step = product.tiles * kLanes;
  for (std::size_t left = product.depth; left > 0; left -= kLanes, pairs += pair_step) {
    HWY_UNROLL(1)
    for (std::size_t k = 0; k < kLanes; ++k, weights += 2 * kPanel) {
      hwy::Prefetch(weights + kFetchAhead);
      std::array<Shorts, kPanelVectors> columns;
      PONNUKI_UNROLL
      for (std::size_t v = 0; v < kPanelVectors; ++v) {
        columns[v] = hn::Load(kShorts, weights + (2 * v * kLanes));
      }
      PONNUKI_UNROLL
      for (std::size_t row = 0; row < kRows; ++row) {
        const Shorts pair = hn::BitCast(kShorts, hn::Set(kInts, pairs[(row * kLanes) + k]));
        PONNUKI_UNROLL
        for (std::size_t v = 0; v < kPanelVectors; ++v) {
          sums[row][v] = hn::ReorderWidenMulAccumulate(kInts, pair, columns[v], sums[row][v], spare[row][v]);
        }
      }
    }
  }
  const float* input_unit = product.input_units + (first * product.unit_step);
  const float* const weight_units = product.weight_units;
  float* results = product.results + (first * product.result_step);
  const std::size_t unit_step = product.unit_step;
  const std::size_t result_step = product.result_step;
  PONNUKI_UNROLL
  for (std::size_t row = 0; row < kRows; ++row) {
    const Floats unit = hn::Set(kFloats, input_unit[row * unit_step]);
    PONNUKI_UNROLL
    for (std::size_t v = 0; v < kPanelVectors; ++v) {
      const Floats sum = hn::ConvertTo(kFloats, hn::RearrangeToOddPlusEven(sums[row][v], spare[row][v]));
      hn::Store(hn::Mul(hn::Mul(sum, unit), hn::Load(kFloats, weight_units + (v * kLanes))), kFloats,
                results + (row * result_step) + (v * kLanes));
    }
  }
}

// Five rows of two vectors leave just enough of sixteen registers for the operands.
HWY_INLINE void multiply(const Product& product) {
  std::size_t first = 0;
  // Blocks of four make up the rest where they can, since fewer rows run less efficiently.
  for (; product.tiles - first >= 5 && (product.tiles - first) % 4 != 0; first += 5) {
    multiply_rows<5>(product, first);
  }
  for (; product.tiles - first >= 20; first += 5) {
    multiply_rows<5>(product, first);
  }
  for (; product.tiles - first >= 4; first += 4) {
    multiply_rows<4>(product, first);
  }
  for (; first < product.tiles; ++first) {
    multiply_rows<1>(product, first);
  }
}

// Where one vector of channels of one tile goes.
struct Destination {
  float* trunk;  // Null without a residual connection.
  float* active;
  std::size_t columns;  // Of the tile, that are on the board.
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
        hn::Store(hn::ZeroIfNegative(hn::MulAdd(value, scale, bias)), kFloats, to.active + point);
      }
    }
  }
}

// One panel of outputs at a time, so that the products stay in the nearest cache and the weights
// are read once, in order.
template <std::size_t kTile>
void convolve_tiles(Workspace& space, const PackedConv& conv, std::span<const float> bias,
                    Residual residual) {
  constexpr std::size_t kElements = kForm<kTile>.span * kForm<kTile>.span;
  Product product{};
  product.weights = conv.weights.data();
  product.weight_units = conv.units.data();
  product.tiles = tile_count<kTile>(space.width, space.height);
  product.depth = conv.inputs / 2;
  product.unit_step = units_per_tile(kForm<kTile>.span);
  product.result_step = kElements * kPanel;
  for (std::size_t panel = 0; panel < conv.outputs; panel += kPanel) {
    for (std::size_t e = 0; e < kElements; ++e) {
      product.pairs = &space.pairs[e * product.tiles * product.depth];
      product.input_units = &space.units[e];
      product.results = &space.products[e * kPanel];
      multiply(product);
      product.weights += conv.inputs * kPanel;
      product.weight_units += kPanel;
    }
    const float* products = space.products.data();
    for (std::size_t y = 0; y < space.height; y += kTile) {
      for (std::size_t x = 0; x < space.width; x += kTile, products += product.result_step) {
        HWY_UNROLL(1)
        for (std::size_t c = panel; c < panel + kPanel; c += kLanes) {
          const std::size_t corner = space.at(x, y) + c;
          const Destination to{residual == Residual::AddToTrunk ? &space.trunk[corner] : nullptr,
                               &space.active[corner], std::min(kTile, space.width - x),
                               std::min(kTile, space.height - y)};
          finish_tile<kTile>(space, products + (c - panel), hn::LoadU(kFloats, &conv.activation.scale[c]),
                             hn::LoadU(kFloats, &bias[c]), to);
        }
      }
    }
  }
}

inline void convolve(Workspace& space, const PackedConv& conv, std::span<const float> bias,
                     Residual residual) {
  constexpr std::array kByTile{convolve_tiles<3>, convolve_tiles<4>, convolve_tiles<5>};
  (conv.tile == 1 ? convolve_tiles<1> : kByTile.at(conv.tile - 3))(space, conv, bias, residual);
}

}  // namespace ponnuki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
