#pragma once

#include <cstdint>

namespace ponnuki {

// SplitMix64's output function (Steele, Lea and Flood, 2014).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

// Our own generator, because the standard distributions differ between libraries and a seed must
// give the same game everywhere.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
  // In [0, bound).
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }
  constexpr bool percent(int chance) { return below(100) < chance; }
  // In [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

}  // namespace ponnuki
