#include "sgf/fresh_start.h"

#include <gtest/gtest.h>

#include "rules/handicap.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

FreshStart start_after(std::string_view rules, int handicap, const std::string& moves) {
  const Size size = Size::square(9);
  Position position = handicap_position(size, fixed_handicap(size, handicap), 0.5, rules_named(rules));
  play_all(position, moves);
  return fresh_start(position);
}

TEST(FreshStart, KeepsTheRulesAndPutsEarlierPrisonersIntoTheKomi) {
  const FreshStart start = start_after("japanese", 0, "A2 A1 B1 E5");
  EXPECT_EQ(start.position.rules(), rules_named("japanese"));
  EXPECT_EQ(start.position.komi(), -0.5);
  // The lead-in takes this prisoner again.
  EXPECT_EQ(start_after("japanese", 0, "A2 A1 B1").position.komi(), 0.5);
  EXPECT_EQ(start_after("area", 0, "A2 A1 B1 E5").position.komi(), 0.5);
}

TEST(FreshStart, GivesCompensationForAHandicapExactlyOnce) {
  EXPECT_EQ(start_after("chinese", 4, "E5").position.komi(), 0.5);
  EXPECT_EQ(start_after("chinese", 4, "E5 E4").position.komi(), 4.5);
}

TEST(FreshStart, NeverLeadsInWithTheCaptureThatEndsCaptureGo) {
  EXPECT_FALSE(start_after("capture-1", 0, "A2 A1 B1").lead_in);
}

}  // namespace
}  // namespace ponnuki::testing
