// Winograd's minimal filtering, F(tile, 3): a square of tile x tile outputs of a 3x3 convolution
// for (tile + 2)^2 products. The matrices follow from the points at which Toom-Cook interpolates
// (Lavin and Gray, "Fast Algorithms for Convolutional Neural Networks").
#pragma once

#include <array>
#include <cstddef>

namespace ponnuki {

// A tile of 1 stands for a 1x1 convolution, whose transforms do nothing. A tile of 5 would need an
// eighth fewer products on 19x19, but triples the error of 16-bit arithmetic.
inline constexpr std::size_t kSmallTile = 3;
inline constexpr std::size_t kLargeTile = 4;
inline constexpr std::size_t kLongestSpan = kLargeTile + 2;

// Inputs along a tile's side, and elements along a transformed one.
constexpr std::size_t winograd_span(std::size_t tile) {
  return tile == 1 ? 1 : tile + 2;
}

constexpr std::size_t winograd_elements(std::size_t tile) {
  return winograd_span(tile) * winograd_span(tile);
}

using WinogradRow = std::array<float, kLongestSpan>;
using WinogradMatrix = std::array<WinogradRow, kLongestSpan>;

// The elements of a transformed row belong to +p and -p for each pair of points, then to the
// other points, then to infinity. A pair shares most of its arithmetic.
struct Winograd {
  std::size_t span = 1;
  std::size_t pairs = 0;
  WinogradRow points{};
  // Element from inputs. A pair's two rows give u and v, and its elements are u + p v and u - p v.
  WinogradMatrix input{{{1}}};
  // Element from the filter's taps.
  WinogradMatrix filter{{{1}}};
  // Output from elements, with each pair replaced by its sum and its difference.
  WinogradMatrix output{{{1}}};
};

// The coefficients, lowest first, of the product of (x - point) over the points outside
// [skip_from, skip_to).
constexpr WinogradRow polynomial_without(const Winograd& form, std::size_t skip_from, std::size_t skip_to) {
  std::array<double, kLongestSpan> exact{1};
  for (std::size_t j = 0; j + 1 < form.span; ++j) {
    if (j < skip_from || j >= skip_to) {
      for (std::size_t k = kLongestSpan; k-- > 0;) {
        exact[k] = (k > 0 ? exact[k - 1] : 0) - (form.points[j] * exact[k]);
      }
    }
  }
  WinogradRow rounded{};
  for (std::size_t k = 0; k < kLongestSpan; ++k) {
    rounded[k] = exact[k] * exact[k] < 1e-20 ? 0 : static_cast<float>(exact[k]);
  }
  return rounded;
}

constexpr Winograd make_winograd(std::size_t tile, std::size_t pairs, const WinogradRow& points) {
  Winograd form{.span = tile + 2, .pairs = pairs, .points = points};
  const std::size_t infinity = form.span - 1;
  for (std::size_t j = 0; j < infinity; ++j) {
    const float point = points[j];
    float weight = 1;
    for (std::size_t other = 0; other < infinity; ++other) {
      weight /= other == j ? 1 : point - points[other];
    }
    form.filter[j] = {weight, weight * point, weight * point * point};

    const bool paired = j < 2 * pairs;
    const std::size_t first = paired ? j - (j % 2) : j;
    const WinogradRow rest = polynomial_without(form, first, first + (paired ? 2 : 1));
    const std::size_t shift = paired && j == first ? 1 : 0;
    for (std::size_t k = 0; k < kLongestSpan; ++k) {
      form.input[j][k] = k < shift ? 0 : rest[k - shift];
    }

    float power = 1;
    for (std::size_t i = 0; i < tile; ++i, power *= points[first]) {
      form.output[i][j] = !paired || i % 2 == j % 2 ? power : 0;
    }
  }
  form.filter[infinity] = {0, 0, 1};
  form.input[infinity] = polynomial_without(form, 0, 0);
  form.output[tile - 1][infinity] = 1;
  return form;
}

// These interpolation points give half the rounding error of the usual 1 and 2.
constexpr Winograd winograd_for(std::size_t tile) {
  if (tile == kSmallTile) return make_winograd(tile, 2, {1.25F, -1.25F, 0.4F, -0.4F});
  if (tile == kLargeTile) return make_winograd(tile, 2, {1.5F, -1.5F, 2 / 3.0F, -2 / 3.0F, 0});
  return {};
}

}  // namespace ponnuki
