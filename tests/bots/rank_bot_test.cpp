#include "bots/rank_bot.h"

#include <gtest/gtest.h>

#include <set>

#include "bots/habits.h"
#include "bots/roster.h"
#include "rules/rank.h"
#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

// Answers every question with the network's first answer, so that many bots can be asked quickly.
class OneAnswer : public Evaluator {
 public:
  explicit OneAnswer(const Position& position) : answer_(real_network().evaluate({&position})) {}
  Evaluation evaluate(const Query& /*query*/) override { return answer_; }

 private:
  Evaluation answer_;
};

// What 200 bots of one rank play.
std::vector<Point> moves_of(int rank, const Position& position) {
  OneAnswer network(position);
  std::vector<Point> moves;
  moves.reserve(200);
  for (std::uint64_t seed = 0; seed < 200; ++seed)
    moves.push_back(RankBot(haze_of_rank(rank), seed, network).choose(position, {}).point);
  return moves;
}

TEST(Rank, NamesGoFromKyuToDanWithoutAGap) {
  EXPECT_EQ(rank_bot(0), "kyu-30");
  EXPECT_EQ(rank_bot(kyu(1) + 1), "dan-1");
  EXPECT_EQ(rank_of_bot("dan-3"), kTopRank);
  for (const char* name : {"kyu-0", "kyu-31", "dan-0", "dan-4", "kyu-05", "kyu-", "rung-3"})
    EXPECT_EQ(rank_of_bot(name), std::nullopt) << name;
}

TEST(RankBot, EachRankSeesMoreClearlyThanTheOneBelow) {
  for (int rank = 1; rank <= kTopRank; ++rank) EXPECT_LT(haze_of_rank(rank), haze_of_rank(rank - 1));
  EXPECT_GT(haze_of_rank(kTopRank), 0);
}

TEST(RankBot, OpensInACornerButNotAlwaysAlike) {
  const Position empty(Size::square(19));
  for (const int rank : {kyu(30), kyu(10), dan(3)}) {
    const std::vector<Point> moves = moves_of(rank, empty);
    EXPECT_GE(std::set(moves.begin(), moves.end()).size(), 8);
    EXPECT_GE(
        std::ranges::count_if(
            moves, [](Point point) { return std::abs(point.x() - 9) > 4 && std::abs(point.y() - 9) > 4; }),
        180);
  }
}

TEST(RankBot, TheWeakerItIsTheMoreOftenItRunsInALadderThatFails) {
  Position position(Size::square(13));
  play_all(position, "C12 C11 D12 C3 B11 L11 L3 C4 C10");
  const auto runs = [&](int rank) {
    return std::ranges::count(moves_of(rank, position), at(position, "D11"));
  };
  EXPECT_GT(runs(kyu(20)), 10);
  EXPECT_EQ(runs(dan(3)), 0);
}

TEST(RankBot, FollowsAnIdleMoveThatADanIgnores) {
  Position position(Size::square(19));
  play_all(position, "Q16 D4 Q4 D16 R10 C10 K17 K3 F17 C14 O3 F4 R14 D7 R6 E10 A8");
  const auto answers = [&](int rank) {
    return std::ranges::count_if(moves_of(rank, position),
                                 [&](Point point) { return distance(point, at(position, "A8")) <= 3; });
  };
  EXPECT_GT(answers(kyu(20)), answers(dan(3)) + 20);
}

TEST(Habits, NearnessCountsForNothingToOneWhoLooksAround) {
  Position position(Size::square(19));
  play_all(position, "D4 Q16 K10");
  const Evaluation even{.ownership = std::vector<float>(361)};
  const AmateurView view(position, even);
  EXPECT_GT(view.appeal(at(position, "M10"), false), view.appeal(at(position, "F10"), false));
  EXPECT_EQ(view.appeal(at(position, "M10"), true), view.appeal(at(position, "F10"), true));
}

TEST(RankBot, TheWeakerItIsTheLongerItPlaysOn) {
  Position lost(Size::square(7), 0.5);
  play_all(lost, "E7 F7 E6 F6 E5 F5 E4 F4 E3 F3 B6 pass B4 pass B2 pass C5 pass C3 pass D2");
  const auto gives_up = [&](int rank, double komi) {
    lost.set_komi(komi);
    return RankBot(haze_of_rank(rank), 1, real_network()).choose(lost, {}).offers_resignation;
  };
  EXPECT_TRUE(gives_up(dan(1), 5.5));
  EXPECT_FALSE(gives_up(kyu(30), 5.5));
  EXPECT_TRUE(gives_up(kyu(30), -30.5));
}

}  // namespace
}  // namespace ponnuki::testing
