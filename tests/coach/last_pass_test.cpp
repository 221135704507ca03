// The end of a game, where the judge's count overrules the network's lead.

#include <gmock/gmock.h>

#include "coach/advice.h"
#include "coach/grades.h"
#include "support/diagram.h"
#include "support/networks.h"
#include "support/positions.h"

namespace ponnuki::testing {
namespace {

constexpr int kFewVisits = 24;

// The real network, made to doubt that the dead stone is dead: it takes 8 points off Black's lead for each
// liberty that the stone has left.
class DoubtingNetwork : public Evaluator {
 public:
  Evaluation evaluate(const Query& query) override {
    Evaluation result = real_network().evaluate(query);
    const Position& position = *query.position;
    const Point stone = at(position, "B5");
    if (position.grid()[stone] != Cell::White) return result;
    const auto doubt =
        static_cast<float>(8 * sign_of(position.to_move()) * position.board().liberties<4>(stone).size());
    result.lead -= doubt;
    result.score_mean -= doubt;
    return result;
  }
};

Position finished_position(Colour to_move = Colour::Black) {
  return position_of(kStrayStone, to_move, 0.5);
}

TEST(LastPass, AFinishedGamesReviewEndsOnTheCountAndBlamesNeitherPass) {
  DoubtingNetwork network;
  for (const Colour first : {Colour::Black, Colour::White}) {
    Position game = finished_position(first);
    play_all(game, "pass pass");
    const Line line(game);
    std::vector<QuickEvaluation> evaluations;
    for (int n = 0; n <= 2; ++n) evaluations.push_back(evaluate_position(line, n, network));
    EXPECT_TRUE(turning_points({line, evaluations}).empty());
    EXPECT_EQ(evaluations.back().ownership[game.size().offset(at(game, "B5"))], 100);

    const std::array analyses{analyse_move(line, 1, network).result(),
                              analyse_move(line, 2, network).result()};
    EXPECT_TRUE(choose_moments({line, evaluations}, analyses).empty());
    EXPECT_THAT(lead_graph({line, evaluations}, analyses), ::testing::ElementsAre(6.5, 6.5, 6.5));
  }
}

TEST(LastPass, OnePassDoesNotFinishAGame) {
  DoubtingNetwork network;
  EXPECT_LT(evaluate_position(Line(finished_position().after(Point::pass())), 1, network).black_lead, 0);
}

TEST(LastPass, APassBeforeTheLastNeutralPointsLosesOnlyWhatTheCountShows) {
  const Grid full = grid_of(kStrayStone);
  const Position position(full.without({at(full, "D1")}), Colour::Black, 0.5);
  DoubtingNetwork network;
  EXPECT_LE(analyse_move(position, Point::pass(), network, kFewVisits).result().points_lost, 2);
}

TEST(LastPass, APassThatDoesChangeTheCountIsStillAMistakeAndTheCountStillEndsTheGraph) {
  Position game = position_of(kCornerDecidedAtB5, Colour::Black, 0.5);
  EXPECT_GT(analyse_move(game, Point::pass(), real_network(), kFewVisits).result().points_lost, 10);

  play_all(game, "pass pass");
  const std::vector<QuickEvaluation> evaluations{{.black_lead = 1}, {.black_lead = 2}, {.black_lead = 3}};
  const std::vector<MoveAnalysis> analyses{{.move_number = 2, .black_lead_before = 8, .black_lead_after = 9}};
  EXPECT_THAT(lead_graph({Line(game), evaluations}, analyses), ::testing::ElementsAre(1, 8, 3));
}

TEST(LastPass, IsHintedAndNotWarnedOf) {
  DoubtingNetwork network;
  EXPECT_EQ(find_hint(finished_position(), network, {.visits = kFewVisits}).result().purpose,
            Purpose::NothingLeft);
  EXPECT_FALSE(check_for_blunder(finished_position(), Point::pass(), network, 1).result().has_value());
}

TEST(LastPass, IsNotHintedWhileDeadStonesWouldCount) {
  const Position position = finished_position();
  const Point dead = at(position, "B5");
  for (const HintRequest& request :
       {HintRequest{.ending = Ending::AsItStands}, HintRequest{.contested = {dead}}}) {
    const Hint hint = find_hint(position, real_network(), request).result();
    EXPECT_EQ(hint.purpose, Purpose::Traps);
    EXPECT_EQ(names(position, hint.stones), "B5");
    EXPECT_EQ(distance(hint.point, dead), 1);
  }
}

}  // namespace
}  // namespace ponnuki::testing
