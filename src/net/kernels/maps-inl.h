// Passes over a whole map: the first layer, pooling and the last layers.
#if defined(PONNUKI_NET_KERNELS_MAPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef PONNUKI_NET_KERNELS_MAPS_INL_H
#undef PONNUKI_NET_KERNELS_MAPS_INL_H
#else
#define PONNUKI_NET_KERNELS_MAPS_INL_H
#endif

#include <algorithm>
#include <bit>

#include "net/kernels.h"
#include "net/kernels/vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ponnuki::HWY_NAMESPACE {

// Adds the stamps of kCount planes around one point, as far as the board goes.
template <std::size_t kCount>
void stamp_point(Workspace& space, const std::array<const float*, kCount>& stamps, std::size_t x,
                 std::size_t y) {
  constexpr std::size_t kReach = kStemSide / 2;
  const std::size_t left = std::max(x, kReach) - kReach;
  const std::size_t length = (std::min(x + kReach + 1, space.width) - left) * space.channels;
  const std::size_t bottom = std::min(y + kReach + 1, space.height);
  for (std::size_t row = std::max(y, kReach) - kReach; row < bottom; ++row) {
    const std::size_t from = (((row + kReach - y) * kStemSide) + left + kReach - x) * space.channels;
    float* const trunk = &space.trunk[space.at(left, row)];
    for (std::size_t i = 0; i < length; i += kChannelStep) {
      PONNUKI_UNROLL
      for (std::size_t c = 0; c < kChannelStep; c += kLanes) {
        Floats sum = hn::Load(kFloats, trunk + i + c);
        PONNUKI_UNROLL
        for (const float* const stamp : stamps) {
          sum = hn::Add(sum, hn::Load(kFloats, stamp + from + i + c));
        }
        hn::Store(sum, kFloats, trunk + i + c);
      }
    }
  }
}

// The inputs are zeros and a few ones, so adding a stamp for each one takes a twentieth of the
// work of the 5x5 convolution. Most come in twos: a stone, and the area that it counts for.
inline void stamp(Workspace& space, const PackedNetwork& network, std::span<const std::uint32_t> planes) {
  const std::size_t stamp_size = kStemSide * kStemSide * space.channels;
  for (std::size_t y = 0; y < space.height; ++y) {
    for (std::size_t x = 0; x < space.width; ++x) {
      std::uint32_t bits = planes[(y * space.width) + x];
      const auto take = [&] {
        const auto plane = static_cast<std::size_t>(std::countr_zero(bits));
        bits &= bits - 1;
        return &network.stamps[plane * stamp_size];
      };
      while (std::popcount(bits) >= 2) {
        stamp_point<2>(space, {take(), take()}, x, y);
      }
      if (bits != 0) {
        stamp_point<1>(space, {take()}, x, y);
      }
    }
  }
}

inline void activate_stem(Workspace& space, std::span<const float> global, const Activation& activation) {
  const std::size_t step = space.channels;
  for (std::size_t y = 0; y < space.height; ++y) {
    for (std::size_t c = 0; c < step; c += kLanes) {
      const Floats added = hn::LoadU(kFloats, &global[c]);
      const Floats scale = hn::LoadU(kFloats, &activation.scale[c]);
      const Floats bias = hn::LoadU(kFloats, &activation.bias[c]);
      float* const trunk = &space.trunk[space.at(0, y) + c];
      float* const active = &space.active[space.at(0, y) + c];
      for (std::size_t i = 0, end = space.width * step; i < end; i += step) {
        const Floats value = hn::Add(hn::Load(kFloats, trunk + i), added);
        hn::Store(value, kFloats, trunk + i);
        hn::Store(activate(value, scale, bias), kFloats, active + i);
      }
    }
  }
}

inline void pool(const Workspace& space, std::span<float> sums, std::span<float> maxima) {
  for (std::size_t c = 0; c < sums.size(); c += kLanes) {
    Floats sum = hn::Zero(kFloats);
    Ints most = hn::Zero(kInts);
    for (std::size_t y = 0; y < space.height; ++y) {
      for (std::size_t x = 0; x < space.width; ++x) {
        const Floats value = hn::Load(kFloats, &space.active[space.at(x, y) + c]);
        sum = hn::Add(sum, value);
        // No value is negative, so their bits are in the same order, and cheaper to compare.
        most = hn::Max(most, hn::BitCast(kInts, value));
      }
    }
    hn::StoreU(sum, kFloats, &sums[c]);
    hn::StoreU(hn::BitCast(kFloats, most), kFloats, &maxima[c]);
  }
}

inline void project(const Workspace& space, std::span<const float> weights, std::span<float> points) {
  for (std::size_t y = 0; y < space.height; ++y) {
    for (std::size_t x = 0; x < space.width; ++x) {
      const float* const point = &space.active[space.at(x, y)];
      Floats sum = hn::Zero(kFloats);
      for (std::size_t c = 0; c < weights.size(); c += kLanes) {
        sum = hn::MulAdd(hn::Load(kFloats, point + c), hn::LoadU(kFloats, &weights[c]), sum);
      }
      points[(y * space.width) + x] = hn::ReduceSum(kFloats, sum);
    }
  }
}

}  // namespace ponnuki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
