// A whole reason, from networks that are told what to think: which of them is believed, what the better move
// is said to do, and the line that shows it.

#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "coach/causes.h"
#include "coach/effect.h"
#include "coach/local_play.h"
#include "coach/move_analysis.h"
#include "coach/named_moves.h"
#include "coach/plain_fault.h"
#include "coach/searched_twice.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

// Whoever plays the key point first gets `points`, and owns the stake at `share`.
class KeyPointNetwork : public Evaluator {
 public:
  KeyPointNetwork(const Position& position, float points, const std::string& stake, float share = 0.9F)
      : key_(at(position, "D3")), favourite_(key_), points_(points), share_(share) {
    std::istringstream words(stake);
    for (std::string vertex; words >> vertex;) stake_.push_back(at(position, vertex));
  }

  // Black owns the stake by so much more, whoever has the key point.
  void favour_black(float share) { blacks_share_ = share; }

  void move_key_to(Point key) { key_ = favourite_ = key; }

  // Black then thinks first of `forcing`, which White must answer at `answer`.
  void offer_forcing_move(Point forcing, Point answer) {
    favourite_ = forcing;
    answer_ = answer;
  }

  Evaluation evaluate(const Query& query) override {
    ++evaluations;
    const Position& position = *query.position;
    const Size size = position.size();
    const Grid& grid = position.grid();
    const Colour mover = position.to_move();
    const bool must_answer = !answer_.is_pass() && is_stone(grid[favourite_]) && !is_stone(grid[answer_]);
    const bool has_key = is_stone(grid[key_]) ? grid[key_] == stone_of(mover) : !must_answer;
    const float sign = has_key ? 1 : -1;

    Evaluation result{std::vector(size.area() + 1, Evaluation::kIllegal), std::vector(size.area(), 0.0F)};
    for (const Point point : position.legal_points(mover)) result.policy[size.offset(point)] = 1e-5F;
    result.policy[size.area()] = 1e-6F;
    const bool can_force = mover == Colour::Black && !is_stone(grid[favourite_]);
    const Point urgent = must_answer ? answer_ : can_force ? favourite_ : key_;
    if (!is_stone(grid[urgent])) result.policy[size.offset(urgent)] = 0.99F;
    for (const Point point : stake_)
      result.ownership[size.offset(point)] =
          sign * share_ + static_cast<float>(sign_of(mover)) * blacks_share_;
    result.lead = result.score_mean = sign * points_ / 2;
    result.win = 1 / (1 + std::exp(-result.lead / 10));
    return result;
  }

  int evaluations = 0;

 private:
  Point key_;
  Point favourite_;
  Point answer_ = Point::pass();
  float points_;
  float share_;
  float blacks_share_ = 0;
  std::vector<Point> stake_;
};

// Adds `swing` to Black's lead under half of the symmetries, and takes it away under the others.
class UnsureNetwork : public Evaluator {
 public:
  UnsureNetwork(Evaluator& inner, float swing) : inner_(inner), swing_(swing) {}

  Evaluation evaluate(const Query& query) override {
    Evaluation result = inner_.evaluate(query);
    const int sign = sign_of(query.position->to_move()) * (query.symmetry % 2 == 0 ? 1 : -1);
    result.lead += static_cast<float>(sign) * swing_;
    return result;
  }

 private:
  Evaluator& inner_;
  float swing_;
};

// White answers `forcing` at `answer`, and the exchange costs Black as much as losing the key point.
class AnsweringNetwork : public Evaluator {
 public:
  AnsweringNetwork(Evaluator& inner, Point forcing, Point answer)
      : inner_(inner), forcing_(forcing), answer_(answer) {}

  Evaluation evaluate(const Query& query) override {
    const Position& position = *query.position;
    if (!is_stone(position.grid()[forcing_])) return inner_.evaluate(query);
    Position exchanged = position;
    while (is_stone(exchanged.grid()[forcing_])) exchanged.undo();
    exchanged = exchanged.after(forcing_);
    Evaluation result = inner_.evaluate({.position = &exchanged});
    if (position.to_move() == Colour::Black) {
      result.lead = result.score_mean = -result.lead;
      result.win = 1 - result.win;
      for (float& share : result.ownership) share = -share;
    }
    result.policy = inner_.evaluate(query).policy;
    if (!is_stone(position.grid()[answer_])) {
      for (float& policy : result.policy) policy = std::min(policy, 1e-5F);
      result.policy[position.size().offset(answer_)] = 0.99F;
    }
    return result;
  }

 private:
  Evaluator& inner_;
  Point forcing_;
  Point answer_;
};

Position two_pairs() {
  return position_of(R"(
    .........
    .........
    .........
    .........
    ..XO.....
    ..XO.....
    .........
    .........
    .........)");
}

MoveAnalysis analysis_of(const Position& position, CoachNetworks networks) {
  return analyse_move(position, at(position, "H8"), networks, 90).result();
}

std::string effect_of(const Position& position, const Finding& finding) {
  if (!finding.effect) return "none";
  return std::string(kEffectNames.at(static_cast<std::size_t>(finding.effect->kind))) + ": " +
         names(position, finding.effect->stones) + " / " + names(position, finding.effect->ground);
}

TEST(Reasons, AMistakeThatTheLargerNetworkDoesNotSeeIsNone) {
  const Position position = two_pairs();
  KeyPointNetwork usual(position, 8, "D4 D5 E4 E5");
  KeyPointNetwork unmoved(position, 0, "");
  EXPECT_GT(analysis_of(position, usual).points_lost, 6);
  EXPECT_LT(analysis_of(position, {usual, &unmoved}).points_lost, kSmallestMistake);
}

TEST(Reasons, TheSmallNetworkAloneCannotClearAPlainFault) {
  Position position = two_pairs();
  play_all(position, "A8 pass B8 pass B9 pass");
  KeyPointNetwork unmoved(position, 0, "");
  KeyPointNetwork larger(position, 8, "");
  const auto analysis = [&](const char* played) {
    return analyse_move(position, at(position, played), {unmoved, &larger}, 90).result();
  };
  EXPECT_GT(analysis("A9").points_lost, 4);
  EXPECT_EQ(analysis("A9").finding.cause, Cause::FilledOwnEye);
  EXPECT_LT(analysis("H8").points_lost, kSmallestMistake);
}

TEST(Reasons, TheSmallNetworkAloneCannotClearAnOverlookedAtari) {
  Position position = two_pairs();
  const auto points_lost = [&] {
    KeyPointNetwork sees_little(position, 1, "");
    KeyPointNetwork larger(position, 8, "");
    return analysis_of(position, {sees_little, &larger}).points_lost;
  };
  EXPECT_LT(points_lost(), kSmallestMistake);
  play_all(position, "E4 pass E5 pass D6 pass");
  EXPECT_GT(points_lost(), 4);
}

TEST(Reasons, TheLargerNetworksOwnMoveIsTriedWhenItRejectsTheSmallOnes) {
  const Position position = two_pairs();
  KeyPointNetwork usual(position, 8, "");
  usual.move_key_to(at(position, "G3"));
  KeyPointNetwork larger(position, 8, "");
  const MoveAnalysis analysis = analysis_of(position, {usual, &larger});
  EXPECT_EQ(analysis.best, at(position, "D3"));
  EXPECT_GT(analysis.points_lost, 4);
}

TEST(Reasons, TheLargerNetworkGetsFewerVisits) {
  const Position position = two_pairs();
  KeyPointNetwork alone(position, 8, "D4 D5 E4 E5");
  KeyPointNetwork usual = alone;
  KeyPointNetwork larger = alone;
  for (const CoachNetworks networks : {CoachNetworks(alone), CoachNetworks(usual, &larger)})
    analyse_move(position, at(position, "H8"), networks).result();
  EXPECT_GT(larger.evaluations, 0);
  EXPECT_LT(2 * larger.evaluations, alone.evaluations - usual.evaluations);
}

TEST(Reasons, ASecondSearchUsesTheLargerNetworkAlone) {
  const Position position = two_pairs();
  KeyPointNetwork alone(position, 8, "D4 D5 E4 E5");
  KeyPointNetwork usual = alone;
  KeyPointNetwork larger = alone;
  for (const CoachNetworks networks : {CoachNetworks(alone), CoachNetworks(usual, &larger)})
    MoveSearcher(position, networks, 90).continuation_of(at(position, "H8"), WhichSearch::Second).result();
  EXPECT_GT(larger.evaluations, 0);
  EXPECT_LT(2 * larger.evaluations, alone.evaluations);
  EXPECT_EQ(usual.evaluations, 0);
}

TEST(Reasons, StonesDieOnlyIfBothNetworksSaySo) {
  const Position position = two_pairs();
  KeyPointNetwork larger(position, 8, "D4 D5 E4 E5");
  const auto cause_with = [&](float share) {
    KeyPointNetwork usual(position, 8, "D4 D5 E4 E5", share);
    return cause_name(analysis_of(position, {usual, &larger}).finding.cause);
  };
  EXPECT_EQ(cause_with(0.9F), "missed-kill");
  EXPECT_EQ(cause_with(0.2F), "missed-attack");
  EXPECT_NE(cause_with(0), "missed-attack");
}

TEST(Reasons, ALossIsFirmAndExplainedOnlyIfItStandsClearOfTheLeadsWavering) {
  const Position position = two_pairs();
  KeyPointNetwork sure(position, 8, "D4 D5 E4 E5");
  const auto analysis_with = [&](float swing) {
    UnsureNetwork network(sure, swing);
    return analysis_of(position, network);
  };
  EXPECT_TRUE(is_firm(analysis_with(1)));
  EXPECT_FALSE(is_firm(analysis_with(3)));
  EXPECT_EQ(analysis_with(3).finding.cause, Cause::MissedKill);
  EXPECT_GT(analysis_with(6).points_lost, kLeastEstimatedLoss);
  EXPECT_EQ(analysis_with(6).finding.cause, Cause::Unknown);
}

TEST(Reasons, TellTheOtherSideOfAFight) {
  const Position position = two_pairs();
  const auto finding_with = [&](const char* stake) {
    KeyPointNetwork network(position, 4, stake, 0.25F);
    return analysis_of(position, network).finding;
  };
  const Finding both = finding_with("C4 C5 D4 D5 E4 E5 B4 B5");
  EXPECT_EQ(both.cause, Cause::LeftWeakGroup);
  EXPECT_EQ(effect_of(position, both), "attacks: D4 D5 / ");
  EXPECT_EQ(effect_of(position, finding_with("C4 C5 C3 C2 B3 B2 B4 B5")), "none");
}

std::string effect_of_key_point(const Position& position, CoachNetworks networks) {
  MoveSearcher searcher(position, networks, 90);
  const SearchedTwice moves =
      SearchedTwice::search(searcher, at(position, "H8"), at(position, "D3")).result();
  Finding small{.cause = Cause::PlayedSmall};
  small.effect = effect_of_best_move(moves, small);
  return effect_of(position, small);
}

TEST(Reasons, NameFairlySafeStonesThatTheBetterMoveAffects) {
  const Position position = two_pairs();
  const auto effect_with = [&](float share) {
    KeyPointNetwork network(position, 2, "C4 C5 C3", share);
    network.favour_black(0.75F);
    return effect_of_key_point(position, network);
  };
  EXPECT_EQ(effect_with(0.22F), "strengthens: C4 C5 / ");
  EXPECT_EQ(effect_with(0.1F), "none");
}

TEST(Reasons, DoNotCallStonesSaferThatAreNotLikelyToLive) {
  const Position position = two_pairs();
  const auto effect_with = [&](float blacks_share) {
    KeyPointNetwork network(position, 2, "C4 C5 C3", 0.3F);
    network.favour_black(blacks_share);
    return effect_of_key_point(position, network);
  };
  EXPECT_EQ(effect_with(0.1F), "strengthens: C4 C5 / ");
  EXPECT_EQ(effect_with(-0.2F), "none");
}

TEST(Reasons, NameDistantStonesOnlyIfTheGainSpreadsToThem) {
  Position position(Size::square(9));
  play_all(position, "pass J2 pass J1");
  const auto effect_with = [&](const char* stake) {
    KeyPointNetwork network(position, 4, stake, 0.25F);
    return effect_of_key_point(position, network);
  };
  EXPECT_EQ(effect_with("E3 F3 G3 H3 H2 J2 J1"), "attacks: J1 J2 / ");
  EXPECT_EQ(effect_with("E3 F3 H3 H2 J2 J1"), "none");
}

TEST(Reasons, StonesAreAffectedOnlyIfTheLargerNetworkClearlySaysSo) {
  const Position position = two_pairs();
  const auto effect_with = [&](float usual_share, float larger_share) {
    KeyPointNetwork usual(position, 2, "D4 D5", usual_share);
    KeyPointNetwork larger(position, 2, "D4 D5", larger_share);
    return effect_of_key_point(position, {usual, &larger});
  };
  EXPECT_EQ(effect_with(0.4F, 0.12F), "none");
  EXPECT_EQ(effect_with(0.02F, 0.4F), "attacks: D4 D5 / ");
  EXPECT_EQ(effect_with(-0.05F, 0.4F), "none");
}

TEST(Reasons, ACutSaysSoWhenStonesDieOfIt) {
  const Position position = two_pairs();
  const auto effect_with = [&](float share) {
    KeyPointNetwork network(position, 8, "D4 D5 E4 E5", share);
    MoveSearcher searcher(position, network, 60);
    const SearchedTwice moves =
        SearchedTwice::search(searcher, at(position, "H8"), at(position, "D3")).result();
    Finding cut{.cause = Cause::MissedCut, .stones = position.grid().all(Cell::White)};
    cut.effect = effect_of_best_move(moves, cut);
    return effect_of(position, cut);
  };
  EXPECT_EQ(effect_with(0.9F), "kills: D4 D5 / ");
  EXPECT_EQ(effect_with(0.4F), "none");
}

TEST(Reasons, AreBesideThePointIfTheyLeaveOutTheGroupAtStake) {
  const Position position = two_pairs();
  KeyPointNetwork network(position, 6, "C4 C5 C3 B4 B5");
  MoveSearcher searcher(position, network, 60);
  const SearchedTwice moves =
      SearchedTwice::search(searcher, at(position, "H8"), at(position, "D3")).result();
  Finding cut{.cause = Cause::MissedCut, .stones = position.grid().all(Cell::White)};
  EXPECT_TRUE(leaves_out_main_group(moves.pooled(), cut));
  EXPECT_NEAR(untold_share(moves.pooled(), cut), 2 * 1.8 / 6, 0.1);
  cut.effect = Effect{.kind = Effect::Kind::Saves, .stones = position.grid().all(Cell::Black)};
  EXPECT_FALSE(leaves_out_main_group(moves.pooled(), cut));
  EXPECT_EQ(untold_share(moves.pooled(), cut), 0);
}

TEST(Reasons, ALadderThatNobodyWouldPlayIsBesideThePointOfAnotherGroup) {
  Position position = two_pairs();
  play_all(position, "A9 pass");
  const auto is_beside = [&](float share_of_runners) {
    const auto after = [&](const char* vertex, float lead, float share_of_group) {
      const Move move{Colour::Black, at(position, vertex)};
      std::vector<float> shares(position.size().area());
      for (const char* point : {"C4", "C5", "C3"})
        shares[position.size().offset(at(position, point))] = share_of_group;
      shares[position.size().offset(at(position, "A9"))] = share_of_runners;
      return Continuation{move, position.after(move), lead, {position.size(), shares, Colour::Black}, {move}};
    };
    KeyPointNetwork unused(position, 0, "");
    MoveSearcher searcher(position, unused, 2);
    return leaves_out_main_group({searcher, position, after("A8", 0, -0.9F), after("D3", 6, 0.9F)},
                                 {.cause = Cause::RanInLadder, .stones = {at(position, "A9")}});
  };
  EXPECT_TRUE(is_beside(0.5F));
  EXPECT_FALSE(is_beside(-0.9F));
}

TEST(Reasons, StonesAreNotSaidToBeSavedWhileTheFightWithTheirNeighboursIsOpen) {
  const Position position = two_pairs();
  const auto is_open = [&](float share, Effect::Kind on_neighbours, float blacks_share = 0) {
    KeyPointNetwork network(position, 6, "C4 C5 D4 D5", share);
    network.favour_black(blacks_share);
    MoveSearcher searcher(position, network, 60);
    const SearchedTwice moves =
        SearchedTwice::search(searcher, at(position, "H8"), at(position, "D3")).result();
    return hangs_on_open_fight(
        moves.pooled(),
        {.cause = Cause::GroupDied,
         .stones = position.grid().all(Cell::Black),
         .effect = Effect{.kind = on_neighbours, .stones = position.grid().all(Cell::White)}});
  };
  EXPECT_TRUE(is_open(0.6F, Effect::Kind::Attacks));
  EXPECT_FALSE(is_open(0.9F, Effect::Kind::Attacks));
  EXPECT_FALSE(is_open(0.6F, Effect::Kind::Kills));
  EXPECT_FALSE(is_open(0.2F, Effect::Kind::Attacks, -0.75F)) << "the neighbours stay safe";
}

TEST(Reasons, ASelfAtariOfStonesThatWereLostAlreadyIsToldAsAWastedMove) {
  Position position = two_pairs();
  play_all(position, "A9 B8 pass C9");
  const auto finding_if_owned = [&](float after_played, float after_best) {
    KeyPointNetwork network(position, 8, "A9", (after_best - after_played) / 2);
    network.favour_black((after_best + after_played) / 2);
    return analyse_move(position, at(position, "B9"), network, 90).result().finding;
  };
  EXPECT_EQ(finding_if_owned(-0.9F, -0.9F).cause, Cause::SelfAtari);
  EXPECT_LT(finding_if_owned(-0.9F, -0.9F).worth.value(), 1);
  EXPECT_EQ(finding_if_owned(-0.9F, 0.9F).cause, Cause::SelfAtari);
  EXPECT_FALSE(finding_if_owned(-0.9F, 0.9F).worth);
  EXPECT_FALSE(finding_if_owned(0.1F, -0.9F).worth) << "the move has given them a chance";
}

TEST(Reasons, ASmallMoveIsToldWithTheGroundThatWasThereToTake) {
  const Position position(Size::square(9));
  KeyPointNetwork network(position, 4, "C2 D2 E2 C1 D1 E1 F1 F2", 0.25F);
  const Finding finding = analysis_of(position, network).finding;
  EXPECT_EQ(finding.cause, Cause::PlayedSmall);
  ASSERT_TRUE(finding.effect);
  EXPECT_EQ(names(position, finding.effect->ground), "C1 C2 D1 D2 E1 E2 F1 F2");
  EXPECT_EQ(finding.line.front().point, at(position, "D3"));
}

TEST(Reasons, AStoneOnTheEdgeIsNotSmallBesideTheBetterMove) {
  const Position position(Size::square(9));
  KeyPointNetwork network(position, 4, "C2 D2 E2 C1 E1 F1 F2 C3", 0.25F);
  const auto cause_of = [&](const char* played) {
    return analyse_move(position, at(position, played), network, 90).result().finding.cause;
  };
  EXPECT_EQ(cause_of("G1"), Cause::PlayedSmall);
  EXPECT_NE(cause_of("D1"), Cause::PlayedSmall);
}

TEST(Reasons, AMoveThatMustBeAnsweredIsNotCalledSmall) {
  Position position(Size::square(9));
  play_all(position, "A9 J9 A8 pass");
  KeyPointNetwork network(position, 4, "C2 D2 E2 C1 D1 E1 F1 F2", 0.25F);
  AnsweringNetwork answering(network, at(position, "H8"), at(position, "H9"));
  const auto cause_with = [&](Evaluator& evaluator) {
    MoveSearcher searcher(position, evaluator, 90);
    return find_cause(searcher, at(position, "H8"), at(position, "D3")).result().cause;
  };
  EXPECT_EQ(cause_with(network), Cause::PlayedSmall);
  EXPECT_NE(cause_with(answering), Cause::PlayedSmall);
}

TEST(Reasons, AnAnalysisSaysHowMuchItsReasonLeavesOut) {
  Position position = two_pairs();
  play_all(position, "A9 pass B9 pass C9 pass D9 pass");
  const auto untold_with = [&](const char* stake) {
    KeyPointNetwork network(position, 8, stake);
    return analysis_of(position, network).untold;
  };
  EXPECT_EQ(untold_with("D4 D5 E4 E5"), 0);
  EXPECT_NEAR(untold_with("D4 D5 E4 E5 A9 B9 C9 D9"), (4 - 2) * 1.8 / 8, 0.1);
}

TEST(Reasons, AForcingMoveGivesWayToTheMoveThatItKeepsTheTurnFor) {
  const Position position = two_pairs();
  KeyPointNetwork network(position, 8, "D4 D5 E4 E5");
  network.offer_forcing_move(at(position, "B8"), at(position, "B7"));
  const MoveAnalysis analysis = analysis_of(position, network);
  EXPECT_EQ(analysis.best, at(position, "D3"));
  EXPECT_EQ(cause_name(analysis.finding.cause), "missed-kill");
}

TEST(Reasons, AForcingMoveWhoseReasonIsPartialGivesWay) {
  Position position = two_pairs();
  play_all(position, "pass B9 pass A9");
  KeyPointNetwork network(position, 8, "D4 D5 E4 E5");
  network.offer_forcing_move(at(position, "B8"), at(position, "B7"));
  // A stone on the first line is small whatever the better move, so that reason leaves out White's pair.
  const MoveAnalysis analysis = analyse_move(position, at(position, "J9"), network, 90).result();
  EXPECT_EQ(analysis.best, at(position, "D3"));
  EXPECT_FALSE(is_partial(analysis));
}

TEST(Reasons, AForcingMoveGivesWayToTheCaptureThatWasOverlooked) {
  Position position = two_pairs();
  play_all(position, "E4 pass E5 pass D6 pass");
  KeyPointNetwork network(position, 8, "D4 D5");
  // Near enough to the stones to pass for an attack on them.
  network.offer_forcing_move(at(position, "F3"), at(position, "G3"));
  const MoveAnalysis analysis = analysis_of(position, network);
  EXPECT_EQ(analysis.best, at(position, "D3"));
  EXPECT_EQ(cause_name(analysis.finding.cause), "missed-capture");
}

TEST(Reasons, APassIsToldWithThePointThatTheOpponentTakes) {
  const Position position = two_pairs();
  KeyPointNetwork network(position, 8, "D4 D5 E4 E5");
  network.offer_forcing_move(at(position, "B8"), at(position, "B7"));
  EXPECT_EQ(analyse_move(position, Point::pass(), network, 90).result().best, at(position, "D3"));
}

std::vector<Move> moves_of(Position position, const std::string& vertices) {
  const int before = position.move_count();
  play_all(position, vertices);
  return {position.moves().begin() + before, position.moves().end()};
}

TEST(Reasons, OnlyAMoveThatMayBeAMistakeIsSearchedInFull) {
  const Position position = two_pairs();
  const auto brief = [&](float points, const char* played) {
    KeyPointNetwork network(position, points, "");
    return analyse_if_unremarkable(position, at(position, played), network).result();
  };
  EXPECT_FALSE(brief(8, "H8"));
  EXPECT_NEAR(brief(1, "H8").value().points_lost, 1, 0.3);
  EXPECT_EQ(brief(8, "D3").value().best, at(position, "D3")) << "too obvious to praise";

  const Position edge = position_of(R"(
    XO.......
    .O.......
    .........
    .........
    .........)");
  KeyPointNetwork unmoved(edge, 0, "");
  EXPECT_TRUE(analyse_if_unremarkable(edge, at(edge, "G3"), unmoved).result());
  EXPECT_FALSE(analyse_if_unremarkable(edge, at(edge, "A4"), unmoved).result()) << "a self-atari";

  Position atari = two_pairs();
  play_all(atari, "E4 pass E5 pass D6 pass");
  KeyPointNetwork sees_little(atari, 1, "");
  EXPECT_FALSE(analyse_if_unremarkable(atari, at(atari, "H8"), sees_little).result()) << "D3 captures";
}

TEST(Reasons, TheRulesAloneCastDoubtOnSomeMoves) {
  const Position eye = position_of(R"(
    .X.......
    XX.......
    .........
    .........
    .........)");
  EXPECT_TRUE(has_plain_fault(eye, at(eye, "A5")));
  EXPECT_FALSE(has_plain_fault(eye, at(eye, "C5")));
  EXPECT_FALSE(has_plain_fault(eye, Point::pass()));

  // White runs from C7 to C6, and Black gives atari again at C5. A stone at G3 breaks the ladder.
  const auto chase_has_fault = [](const std::string& whites_spare_move) {
    Position ladder(Size::square(9));
    play_all(ladder, "C8 C7 B7 J9 B6 " + whites_spare_move + " D7 C6");
    return has_plain_fault(ladder, at(ladder, "C5"));
  };
  EXPECT_TRUE(chase_has_fault("G3"));
  EXPECT_FALSE(chase_has_fault("H9"));
}

bool named_moves_matter(KeyPointNetwork& network, const char* best, Cause cause, const char* line) {
  const Position position = two_pairs();
  MoveSearcher searcher(position, network, 60);
  const SearchedTwice moves =
      SearchedTwice::search(searcher, at(position, "H8"), at(position, best)).result();
  return do_named_moves_matter(moves.second(), {.cause = cause, .line = moves_of(position, line)}).result();
}

TEST(Reasons, APunishmentThatIsNamedMustCostThePoints) {
  KeyPointNetwork network(two_pairs(), 8, "");
  EXPECT_TRUE(named_moves_matter(network, "D3", Cause::LeftWeakGroup, "H8 D3"));
  EXPECT_FALSE(named_moves_matter(network, "D3", Cause::LeftWeakGroup, "H8 B4"));
}

TEST(Reasons, SenteMustGainSomethingItself) {
  const Position position = two_pairs();
  KeyPointNetwork network(position, 8, "");
  EXPECT_TRUE(named_moves_matter(network, "D3", Cause::GoteBeforeSente, "D3 E3 H8"));
  network.offer_forcing_move(at(position, "B8"), at(position, "B7"));
  EXPECT_FALSE(named_moves_matter(network, "B8", Cause::GoteBeforeSente, "B8 B7 D3"));
}

TEST(Reasons, ALineStaysAtTheStonesAndEndsWithTheSideThatGains) {
  const Position position = two_pairs();
  KeyPointNetwork network(position, 8, "");
  MoveSearcher searcher(position, network, 4);
  const Continuation played = searcher.continuation_of(at(position, "J9")).result();
  const Continuation best = searcher.continuation_of(at(position, "C3")).result();
  const auto shown = [&](const char* expected) {
    const Finding finding{.cause = Cause::LeftWeakGroup,
                          .stones = position.grid().all(Cell::Black),
                          .line = moves_of(position, expected)};
    return local_line({searcher, position, played, best}, finding);
  };
  EXPECT_EQ(shown("J9 D3 B3 C3 J1 J2"), moves_of(position, "J9 D3 B3 C3"));
  EXPECT_EQ(shown("J9 D3 B3 J1"), moves_of(position, "J9 D3"));
  // The network's own move there takes the place of one elsewhere.
  EXPECT_EQ(shown("J9 J8"), moves_of(position, "J9 D3"));
}

TEST(Reasons, ALineStopsShortOfAMoveThatGivesTheGainBack) {
  const Position position = two_pairs();
  KeyPointNetwork network(position, 8, "");
  const std::vector<float> shares(position.size().area());
  const auto worth = [&](const char* vertex, float lead) {
    const Move move{Colour::Black, at(position, vertex)};
    return Continuation{move, position.after(move), lead, {position.size(), shares, Colour::Black}, {move}};
  };
  MoveSearcher searcher(position, network, 4);
  const auto shown = [&](const char* expected) {
    const Finding finding{.cause = Cause::MissedAttack,
                          .stones = position.grid().all(Cell::White),
                          .line = moves_of(position, expected)};
    return local_line({searcher, position, worth("J9", -2), worth("E4", 4)}, finding);
  };
  EXPECT_EQ(shown("E4 E5 F5 D6 D3"), moves_of(position, "E4 E5 F5 D6 D3"));
  EXPECT_EQ(shown("E4 E5 F5 D6 F4"), moves_of(position, "E4 E5 F5"));
}

TEST(Reasons, AKillIsNotShownWithAMoveThatLetsTheStonesLive) {
  const Position position = two_pairs();
  KeyPointNetwork network(position, 8, "D4 D5");
  MoveSearcher searcher(position, network, 4);
  const Continuation played = searcher.continuation_of(at(position, "J9")).result();
  const Continuation best = searcher.continuation_of(at(position, "E4")).result();
  const auto shown = [&](const char* expected) {
    const Finding finding{.cause = Cause::MissedKill,
                          .stones = position.grid().all(Cell::White),
                          .line = moves_of(position, expected)};
    return local_line({searcher, position, played, best}, finding);
  };
  EXPECT_EQ(shown("E4 E5 F5 D6 D3"), moves_of(position, "E4 E5 F5 D6 D3"));
  EXPECT_EQ(shown("E4 E5 F5 D6 F4"), moves_of(position, "E4 E5 F5"));
}

TEST(Reasons, ACaptureIsShownWithoutTheForcingMovesElsewhere) {
  const Position position = two_pairs();
  const auto shown = [&](const char* line) {
    return without_distant_exchanges(
        position, {.stones = position.grid().all(Cell::Black), .line = moves_of(position, line)});
  };
  EXPECT_EQ(shown("J9 C3 J1 J2 B3 C6 A1 B4 A2 B5"), moves_of(position, "J9 C3 B3 C6 A1 B4 A2 B5"));
  // An exchange that is half at the stones stays.
  EXPECT_EQ(shown("J9 C3 J1 C6 J2 B4 J3 B5"), moves_of(position, "J9 C3 J1 C6 J2 B4 J3 B5"));
}

TEST(Reasons, MentionAKoOnlyIfTheSearchExpectsIt) {
  const Position position = position_of(R"(
    .XOO.....
    XO.OO....
    .XOO.....
    .........)");
  KeyPointNetwork unused(position, 0, "");
  MoveSearcher searcher(position, unused, 2);
  const auto expecting = [&](const char* vertices) {
    const std::vector<Move> line = moves_of(position, vertices);
    const std::vector<float> shares(position.size().area());
    return Continuation{
        line.front(), position.after(line.front()), 0, {position.size(), shares, Colour::Black}, line};
  };
  const auto ko_in = [&](Cause cause, const char* expected) {
    return ko_at_stones({searcher, position, expecting("J1"), expecting(expected)},
                        {.cause = cause,
                         .stones = position.grid().connected(at(position, "D3")),
                         .line = moves_of(position, "F3 J4 C3")});
  };
  EXPECT_EQ(ko_in(Cause::MissedKill, "F3 J4 C3"), at(position, "C3"));
  EXPECT_EQ(ko_in(Cause::MissedKill, "F3 J4 E4"), std::nullopt);
  EXPECT_EQ(ko_in(Cause::MissedAttack, "F3 J4 C3"), std::nullopt);
}

}  // namespace
}  // namespace ponnuki::testing
