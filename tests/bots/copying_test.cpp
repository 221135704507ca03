#include "bots/copying.h"

#include <gtest/gtest.h>

#include "bots/roster.h"
#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

Position opening_of(const std::string& moves, double komi = 0.5) {
  Position position(Size::square(9), komi);
  play_all(position, moves);
  return position;
}

// Plays Expert against a copier, and returns the stones that Expert has taken when the copying must end.
int captures_from_copier(Position position) {
  const Colour own = position.to_move();
  const auto expert = make_bot("expert", {.seed = 1, .evaluators = {&real_network()}});
  while (position.move_count() < 40) {
    const Point point = expert->choose(position, {}).point;
    position.play({own, point}).value();
    if (position.captures(own) > 0 || !position.play({opponent(own), mirror_image(point, position.size())}))
      break;
  }
  return position.captures(own);
}

}  // namespace

TEST(Copying, IsNoticedAfterFourCopiesAndUntilItStops) {
  EXPECT_EQ(chance_of_copying(opening_of("E5 C3 G7 G3 C7 E2 E8")), 0);
  EXPECT_FLOAT_EQ(chance_of_copying(opening_of("E5 C3 G7 G3 C7 E2 E8 B5 H5")), 5.0F / 6);
  EXPECT_EQ(chance_of_copying(opening_of("E5 C3 G7 G3 C7 E2 E8 B5 H5 B7 B8")), 0);
}

TEST(Copying, ExpertCapturesTheCentreOfACopierWhoWouldWin) {
  EXPECT_GT(captures_from_copier(opening_of("E5 C3 G7 G3 C7 E2 E8 B5 H5")), 0);
}

TEST(Copying, ACopierWhoLosesByTheKomiIsLeftAlone) {
  const Position position = opening_of("E5 C3 G7 G3 C7 E2 E8 B5 H5", 12.5);
  EXPECT_EQ(punish_copying(position, 0.9F, real_network()).result(), std::nullopt);
}

}  // namespace ponnuki::testing
