#include "problems/crop.h"

#include <gtest/gtest.h>

#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

// The corners of the crop round these points of a 19×19 board, such as "A6 F1".
std::string crop_corners(const std::vector<std::string>& vertices) {
  const Grid grid(Size::square(19));
  std::vector<Point> points;
  std::ranges::transform(vertices, std::back_inserter(points),
                         [&](const std::string& vertex) { return at(grid, vertex); });
  const Crop crop = crop_round(points, grid.size());
  return names(grid, std::array{Point::at(crop.left, crop.top),
                                Point::at(crop.left + crop.width - 1, crop.top + crop.height - 1)});
}

TEST(Crop, ShowsACornerWithALineToSpare) {
  EXPECT_EQ(crop_corners({"B2", "G6"}), "A7 H1");
  EXPECT_EQ(crop_corners({"S18"}), "O19 T14");
}

TEST(Crop, TakesInAnEdgeOnlyWhereItIsNear) {
  EXPECT_EQ(crop_corners({"H4", "M7"}), "G8 N1");
  EXPECT_EQ(crop_corners({"H8", "M12"}), "G13 N7");
}

TEST(Crop, IsNeverAThinStrip) {
  EXPECT_EQ(crop_corners({"A1", "O2"}), "A10 P1");
}

TEST(Crop, IsTheWholeOfASmallOrEmptyBoard) {
  EXPECT_EQ(crop_round({}, {9, 13}), (Crop{0, 0, 9, 13}));
  EXPECT_EQ(crop_round(std::array{Point::at(0, 0)}, Size::square(5)), (Crop{0, 0, 5, 5}));
}

}  // namespace
}  // namespace ponnuki::testing
