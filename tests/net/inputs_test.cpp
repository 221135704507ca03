#include "net/inputs.h"

#include <gtest/gtest.h>

#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

Position after_moves(const std::string& moves, double komi = 7.5, int side = 5) {
  Position position(Size::square(side), komi);
  play_all(position, moves);
  return position;
}

std::string ones_of(const Query& query, int plane) {
  const NetworkInputs inputs = encode_inputs(query);
  std::vector<Point> points;
  for (const Point point : query.position->size().points()) {
    if (((inputs.planes[query.position->size().offset(point)] >> plane) & 1) != 0) points.push_back(point);
  }
  return names(*query.position, points);
}

TEST(Inputs, ShowFiveMovesPlayedByTurns) {
  Position position = after_moves("A1 B2 C3 D4 E5 A5");
  EXPECT_EQ(visible_moves(position), 5);
  EXPECT_EQ(ones_of({&position}, 9), "A5");
  EXPECT_EQ(ones_of({&position}, 13), "B2");
  position.set_to_move(Colour::White);
  EXPECT_EQ(visible_moves(position), 0);
  play_all(position, "E1 C1");
  EXPECT_EQ(visible_moves(position), 2);
}

TEST(Inputs, HistoryStartsAgainAtASecondPass) {
  EXPECT_EQ(visible_moves(after_moves("C3 pass")), 2);
  EXPECT_EQ(visible_moves(after_moves("C3 pass pass")), 1);
  EXPECT_EQ(visible_moves(after_moves("C3 pass pass pass")), 1);
  EXPECT_EQ(visible_moves(after_moves("C3 pass pass B2")), 2);
}

TEST(Inputs, APassIsHiddenAsAsked) {
  const auto is_shown = [](double komi, PassHistory history) {
    const Position position = after_moves("C3 pass", komi);
    const Query query{&position, 0, history};
    const NetworkInputs inputs = encode_inputs(query);
    EXPECT_EQ(inputs.global[0], inputs.global[14]);
    EXPECT_EQ(ones_of(query, 10), inputs.global[0] == 1 ? "C3" : "");
    return inputs.global[0] == 1;
  };
  EXPECT_TRUE(is_shown(25, PassHistory::Shown));
  EXPECT_FALSE(is_shown(0, PassHistory::Hidden));
  // Black has all 25 points.
  EXPECT_TRUE(is_shown(24.5, PassHistory::HiddenWhenBehind));
  EXPECT_FALSE(is_shown(25, PassHistory::HiddenWhenBehind));

  const Position no_pass = after_moves("C3 B2");
  EXPECT_EQ(ones_of({&no_pass, 0, PassHistory::Hidden}, 9), "B2");
}

TEST(Inputs, MarkASuperkoPoint) {
  const Position position = after_moves("B1 A2 C2 B2 D1 E5 A1 C1");
  EXPECT_EQ(ones_of({&position}, 6), "B1");
}

TEST(Inputs, ADeadStoneInPassAliveAreaIsTheOtherSides) {
  const Position position = position_of(R"(
      O . X . X .
      X X X X X X
      . . . . . .
      . . O . . .)");
  EXPECT_EQ(ones_of({&position}, 18), "A3 A4 B3 B4 C3 C4 D3 D4 E3 E4 F3 F4");
  EXPECT_EQ(ones_of({&position}, 19), "C1");
}

TEST(Inputs, KomiIsTheMoversAndIsClamped) {
  const auto global = [](const std::string& moves, double komi, int side, int index) {
    const Position position = after_moves(moves, komi, side);
    return encode_inputs({&position}).global[index];
  };
  EXPECT_FLOAT_EQ(global("", 7.5, 5, 5), -7.5F / 20);
  EXPECT_FLOAT_EQ(global("C3", 1000, 5, 5), 45.0F / 20);
  EXPECT_FLOAT_EQ(global("C3", 7.5, 5, 18), 0.5F);
  EXPECT_FLOAT_EQ(global("", 7.5, 5, 18), -0.5F);
  EXPECT_FLOAT_EQ(global("C3", 7.5, 6, 18), -0.5F);
}

TEST(Inputs, CarryTheAdvantage) {
  const Position position = after_moves("");
  EXPECT_EQ(encode_inputs({&position}).global[15], 0);
  const NetworkInputs inputs = encode_inputs({.position = &position, .advantage = -5});
  EXPECT_EQ(inputs.global[15], 1);
  EXPECT_EQ(inputs.global[16], -1.5F);
}

TEST(Inputs, SymmetriesAreNumberedAsInKataGo) {
  const Position position = after_moves("B5");
  const std::array<std::string, kSymmetries> places{"B5", "B1", "D5", "D1", "A4", "E4", "A2", "E2"};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    EXPECT_EQ(ones_of({&position, symmetry}, 2), places[symmetry]);
  }
}

}  // namespace
}  // namespace ponnuki::testing
