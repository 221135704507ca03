#include "reading/ownership.h"

#include <utility>

namespace ponnuki {

OwnershipMap::OwnershipMap(Size size, std::vector<float> shares, Colour side)
    : size_(size), black_shares_(std::move(shares)) {
  for (float& share : black_shares_) share *= static_cast<float>(sign_of(side));
}

float OwnershipMap::of(Colour side, Point point) const {
  return static_cast<float>(sign_of(side)) * black_shares_[size_.offset(point)];
}

float OwnershipMap::of(Colour side, std::span<const Point> points) const {
  float sum = 0;
  for (const Point point : points) sum += of(side, point);
  return sum / static_cast<float>(points.size());
}

void OwnershipMap::give(Point point, Colour owner) {
  black_shares_[size_.offset(point)] = static_cast<float>(sign_of(owner));
}

void OwnershipMap::blend(const OwnershipMap& other, float weight) {
  for (std::size_t i = 0; i < black_shares_.size(); ++i)
    black_shares_[i] += (other.black_shares_[i] - black_shares_[i]) * weight;
}

Ownership OwnershipMaps::of(Colour side, std::span<const Point> points) const {
  const PerColour<float> by_first_mover{black_first.of(side, points), white_first.of(side, points)};
  return {by_first_mover[side], by_first_mover[opponent(side)]};
}

OwnershipMap OwnershipMaps::mean() const {
  OwnershipMap halfway = black_first;
  halfway.blend(white_first, 0.5F);
  return halfway;
}

void OwnershipMaps::give(Point point, Colour owner) {
  black_first.give(point, owner);
  white_first.give(point, owner);
}

void OwnershipMaps::blend(const OwnershipMaps& other, float weight) {
  black_first.blend(other.black_first, weight);
  white_first.blend(other.white_first, weight);
}

}  // namespace ponnuki
