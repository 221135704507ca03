#include "course/after_loss.h"

#include <gtest/gtest.h>

#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

constexpr const char* kThreeInAtari = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O . . .
    . . O X X X . . .
    . . . O O O . X .
    . . . . . . . X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";

std::optional<Trouble> trouble_after(Position position, Colour player, const std::string& moves) {
  play_all(position, moves);
  return diagnose_loss(position, player, {}).transform([](Diagnosis found) { return found.trouble; });
}

TEST(AfterLoss, BlamesStonesLeftInAtariAndCapturesNotMade) {
  EXPECT_EQ(trouble_after(position_of(kThreeInAtari), Colour::Black, "C3 G6"), Trouble::LeftInAtari);
  EXPECT_EQ(trouble_after(position_of(kThreeInAtari), Colour::Black, "G6 C3"), std::nullopt);
  EXPECT_EQ(trouble_after(position_of(kThreeInAtari, Colour::White), Colour::White, "C3 G6"),
            Trouble::MissedCapture);
}

TEST(AfterLoss, BlamesAHabitButNotOneSlip) {
  const Position empty(Size::square(9), kDefaultKomi);
  EXPECT_EQ(trouble_after(empty, Colour::Black, "A1 E5 C7 G3"), std::nullopt);
  EXPECT_EQ(trouble_after(empty, Colour::Black, "A1 E5 A5 G3 B9 G7"), Trouble::OpenedOnEdge);
  EXPECT_EQ(trouble_after(empty, Colour::Black, "pass E5 pass G3 pass G7"), Trouble::PassedEarly);
}

TEST(AfterLoss, OffersOneMoreStoneWhileThereIsRoom) {
  EXPECT_EQ(easier_handicap(Size::square(9), 0), 2);
  EXPECT_EQ(easier_handicap(Size::square(9), 4), 5);
  EXPECT_EQ(easier_handicap(Size::square(9), 9), std::nullopt);
  EXPECT_EQ(easier_handicap(Size::square(5), 0), std::nullopt);
}

}  // namespace
}  // namespace ponnuki::testing
