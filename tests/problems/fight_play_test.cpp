#include "problems/fight_play.h"

#include <gtest/gtest.h>

#include "support/corner.h"

namespace ponnuki::testing {
namespace {

// A fight in a corner, played as the page plays it.
class PlayedFight {
 public:
  PlayedFight(const std::string& diagram, Stake stake, const std::string& target, Colour player)
      : corner_(diagram), problem_(corner_.problem(stake, target, player)) {
    goal_ = solver_.achievement(problem_, {}, allowance_);
  }

  FightResponse after(const std::string& played) {
    return respond(problem_, goal_, corner_.points(played), solver_, allowance_);
  }
  FightAnswer answer_after(const std::string& played) {
    return answer(problem_, goal_, corner_.points(played), solver_, allowance_);
  }
  std::string named(const std::vector<Point>& points) const { return corner_.names_of(points); }

 private:
  Corner corner_;
  Problem problem_;
  Solver solver_;
  Allowance allowance_{500'000};
  Achievement goal_;
};

constexpr const char* kThreeInTheCorner = R"(
    . . . O X
    O O O O X
    X X X X X)";

TEST(FightPlay, StopsOnceTheResultIsPlainAndShowsTheEye) {
  PlayedFight fight(kThreeInTheCorner, Stake::Life, "A2", Colour::Black);
  const FightResponse response = fight.after("B3");
  EXPECT_EQ(response.judgement, Judgement::Right);
  EXPECT_EQ(response.reply, std::nullopt);
  EXPECT_EQ(response.reason, Reason::OneEye);
  EXPECT_EQ(fight.named(response.eyes), "A3 C3");
}

TEST(FightPlay, RefutesAWrongMoveOnTheBoard) {
  PlayedFight fight(kThreeInTheCorner, Stake::Life, "A2", Colour::Black);
  const FightResponse response = fight.after("A3");
  EXPECT_EQ(response.judgement, Judgement::Wrong);
  EXPECT_EQ(fight.named({response.reply.value()}), "B3");
  EXPECT_EQ(response.reason, Reason::TwoEyes);
  EXPECT_EQ(fight.named(response.eyes), "A3 C3");
}

TEST(FightPlay, AnswersAPassLikeAnyOtherMove) {
  PlayedFight fight(kThreeInTheCorner, Stake::Life, "A2", Colour::White);
  const FightResponse response = fight.after("pass");
  EXPECT_EQ(response.judgement, Judgement::Wrong);
  EXPECT_EQ(fight.named({response.reply.value()}), "B3");
  EXPECT_EQ(response.reason, Reason::OneEye);
}

TEST(FightPlay, AKoIsWrongWhereTheGroupCanBeKilledOutright) {
  PlayedFight outright(". . . O X\n. . . O X\nO O O O X\nX X X X X", Stake::Life, "A2", Colour::Black);
  EXPECT_EQ(outright.after("B4").judgement, Judgement::Wrong);
  PlayedFight ko(". . . O . X\n. . . O X X\nO O O O X .\nX X X X X .", Stake::Life, "A2", Colour::Black);
  EXPECT_EQ(ko.after("B4").judgement, Judgement::Right);
  EXPECT_EQ(ko.answer_after("").end.reason, Reason::Ko);
}

TEST(FightPlay, TheAnswerPlaysASnapbackToItsCapture) {
  PlayedFight fight(R"(
      . X O . . O O O .
      . X O O O X X O .
      . X X X X X . . .)",
                    Stake::Capture, "C3", Colour::Black);
  const FightAnswer found = fight.answer_after("");
  ASSERT_FALSE(found.line.empty());
  EXPECT_EQ(fight.named({found.line.front()}), "E3");
  EXPECT_EQ(found.end.judgement, Judgement::Right);
  EXPECT_EQ(found.end.reason, Reason::Captured);
}

TEST(FightPlay, RefusesALineThatIsNotLegal) {
  const Corner corner(kThreeInTheCorner);
  const Problem problem = corner.problem(Stake::Life, "A2", Colour::Black);
  EXPECT_TRUE(position_after(problem, corner.points("A3 B3")));
  EXPECT_FALSE(position_after(problem, corner.points("A3 B3 A3")));
}

}  // namespace
}  // namespace ponnuki::testing
