// Why a move was a mistake, in words. web/src/features/coach/causes.ts words the same causes for the page.

#include <cmath>
#include <format>
#include <utility>

#include "cli/notation.h"
#include "cli/review/findings.h"
#include "coach/named_stones.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

// A capture of fewer moves does not look like a ladder to a player.
constexpr std::size_t kShortestLadderByName = 7;

// "the stone at D4", "Black's 3 stones at D4", "the 9 stones at D4, F5 and G7"
std::string stones_phrase(const std::vector<Point>& stones, Size size, std::string_view owner = {}) {
  const std::vector<Point> chains = one_stone_per_chain(stones);
  std::string where;
  for (const Point& stone : chains) {
    if (!where.empty()) where += &stone == &chains.back() ? " and " : ", ";
    where += vertex_name(stone, size);
  }
  const std::string whose = owner.empty() ? "the" : std::format("{}'s", owner);
  return stones.size() == 1 ? std::format("{} stone at {}", whose, where)
                            : std::format("{} {} stones at {}", whose, stones.size(), where);
}

// "about 3 points", "next to nothing"
std::string gain_phrase(float points) {
  const long whole = std::lround(points);
  return whole == 0 ? "next to nothing" : std::format("about {} point{}", whole, whole == 1 ? "" : "s");
}

std::string cause_sentence(const MoveAnalysis& moment, Size size) {
  const Finding& finding = moment.finding;
  const char* mover = side_name(moment.played.colour);
  const char* other = side_name(opponent(moment.played.colour));
  const std::string stones = finding.stones.empty() ? "" : stones_phrase(finding.stones, size);
  const auto point_at = [&](std::size_t index) { return vertex_name(finding.points.at(index), size); };
  const std::string point = finding.points.empty() ? "" : point_at(0);
  const std::string played = vertex_name(moment.played.point, size);
  const std::string best = vertex_name(moment.best, size);
  const float worth = std::round(finding.worth.value_or(0));
  const std::string sizes =
      std::format("Compared with a pass, {} gains {}, and {} {}. ", played, gain_phrase(worth), best,
                  gain_phrase(worth + std::round(moment.points_lost)));
  switch (finding.cause) {
    case Cause::Unknown:
      return "";
    case Cause::LeftInAtari:
      return std::format("{} left {} in atari: {} can capture at {}. ", mover, stones, other, point);
    case Cause::MissedCapture:
      return std::format("{} could have captured {} {} {}. ", mover, stones,
                         finding.line.size() == 1 ? "by playing" : "in a few moves, starting at",
                         vertex_name(finding.line.front().point, size));
    case Cause::SelfAtari:
      return std::format("{} put {} in atari: {} can capture at {}. ", mover, stones, other, point);
    case Cause::RanInLadder:
      if (finding.line.size() < kShortestLadderByName) {
        return std::format("{} came out of atari, but {} are still short of liberties: {} can capture them. ",
                           mover, stones, other);
      }
      return std::format("{} ran, but it is a ladder: {} can give atari at every step and capture {}. ",
                         mover, other, stones);
    case Cause::ChasedInBrokenLadder:
      return std::format("{} chased {} in a ladder that does not work: {} gets out. ", mover, stones, other);
    case Cause::AtariFromWrongSide:
      return std::format("{} gave atari from the wrong side: {} can run at {} with {}. ", mover, other, point,
                         stones);
    case Cause::FilledOwnEye:
      return finding.line.empty()
                 ? std::format("{} filled its own eye, which wastes a move. ", mover)
                 : std::format("{} filled its own eye, and now {} can capture {}. ", mover, other, stones);
    case Cause::GroupDied:
      return std::format("{} could have saved {}, which {} can now capture. ", mover, stones, other);
    case Cause::AllowedCut:
      return std::format("{} can now cut {} apart at {}. ", other, stones, point);
    case Cause::PassedWithOpenBorder:
      return std::format("{} passed with the border still open at {}, where {} can come in. ", mover, point,
                         other);
    case Cause::PassedTooSoon:
      return std::format("{} passed while there were still points to take. ", mover);
    case Cause::PlayedSmall:
      return std::format("A bigger move was open to {}. {}", mover, sizes);
    case Cause::CaughtInNet:
      return std::format("{} can now catch {} in a net, with {}. ", other, stones, point);
    case Cause::CaughtInSnapback:
      return std::format("{} can now take {} in a snapback, by offering a stone at {}. ", other, stones,
                         point);
    case Cause::LostCapturingRace:
      return std::format(
          "{} now loses a capturing race, and with it {}. Starting at {}, {} would have captured {}. ", mover,
          stones, best, mover, stones_phrase(finding.opposing, size));
    case Cause::MissedLife:
      return std::format("{} could have saved {}, starting at {}. Now {} can kill them. ", mover, stones,
                         best, other);
    case Cause::MissedKill:
      return std::format("{} could have killed {}, starting at {}. Now {} can save them. ", mover, stones,
                         best, other);
    case Cause::LeftWeakGroup:
      return std::format("{} left {} weak: {} can attack at {}. ", mover, stones, other, point);
    case Cause::MissedDefence:
      return std::format("{} could have made {} safer by playing {}. ", mover, stones, point);
    case Cause::MissedAttack:
      return std::format("{} could have attacked {}, starting at {}. ", mover, stones, point);
    case Cause::MissedCut:
      return std::format("{} could have cut {} apart at {}. ", mover, stones, point);
    case Cause::LetTerritoryBeEntered:
      return std::format("{} can now play {}, and take away ground that would have been {}'s. ", other, point,
                         mover);
    case Cause::MissedReduction:
      return std::format("{} could have taken ground from {} by playing {}. ", mover, other, point);
    case Cause::MissedKeyPoint:
      return std::format("Both sides want to play around {}, and {} can now get there first. ", point, other);
    case Cause::MissedBigPoint:
      return std::format("{} could have gained ground around {}. ", mover, point);
    case Cause::AddedToDeadStones:
      return std::format("{} added to dead stones: {} cannot live, with or without this move. ", mover,
                         stones);
    case Cause::PlayedWhereItDies:
      return std::format("{} played inside {}'s ground, where {} cannot live. ", mover, other, stones);
    case Cause::AttackedLivingGroup:
      return std::format("{} attacked {}, which are alive, and only loses the stone at {}. ", mover, stones,
                         played);
    case Cause::DefendedSafeGroup:
      return std::format("{} defended {}, safe already without this move. {}", mover, stones, sizes);
    case Cause::AttackedDeadStones:
      return std::format("{} spent a move on {}, dead already without it. {}", mover,
                         stones_phrase(finding.stones, size, other), sizes);
    case Cause::AnsweredNeedlessly:
      return std::format("{}'s move at {} needed no answer. {}", other, point, sizes);
    case Cause::WorthlessKoThreat:
      return std::format("{}'s move at {} is too small a ko threat: {} can ignore it and end the ko at {}. ",
                         mover, played, other, point);
    case Cause::GoteBeforeSente:
      return std::format(
          "{} could first have played {}, which {} answers at {}, and still had the next move. Now {} can "
          "get "
          "there first, at {}. ",
          mover, point, other, point_at(1), other, point_at(2));
    case Cause::BadExchange:
      return std::format("{}'s move at {} only helps {}, who answers at {}. ", mover, played, other, point);
    case Cause::SmallerEndgame:
      return std::format("{} took the smaller endgame point. {}", mover, sizes);
  }
  std::unreachable();
}

std::string waste_sentence(const Finding& finding) {
  const bool is_capture = finding.cause == Cause::SelfAtari || finding.cause == Cause::RanInLadder;
  return is_capture && finding.worth ? "The stones were lost already, so the move is wasted. " : "";
}

std::string ko_sentence(const Finding& finding, Size size) {
  return finding.ko ? std::format("A ko at {} is part of the fight. ", vertex_name(*finding.ko, size)) : "";
}

std::string effect_sentence(const MoveAnalysis& moment, Size size) {
  const std::optional<Effect>& effect = moment.finding.effect;
  if (!effect) return "";
  if (moment.finding.cause == Cause::MissedKeyPoint && !effect->ground.empty())
    return "The ground there is at stake. ";
  const char* mover = side_name(moment.played.colour);
  const char* other = side_name(opponent(moment.played.colour));
  const std::string best = vertex_name(moment.best, size);
  switch (effect->kind) {
    case Effect::Kind::Saves:
      return std::format("{} was the way to save {}. ", best, stones_phrase(effect->stones, size, mover));
    case Effect::Kind::Kills:
      return std::format("{} was the way to kill {}. ", best, stones_phrase(effect->stones, size, other));
    case Effect::Kind::Strengthens:
      return std::format("{} would have made {} safer. ", best, stones_phrase(effect->stones, size, mover));
    case Effect::Kind::Attacks:
      return std::format("{} would have put pressure on {}. ", best,
                         stones_phrase(effect->stones, size, other));
    case Effect::Kind::BuildsGround:
      return std::format("{} could have gained ground around {}. ", mover, best);
    case Effect::Kind::ReducesGround:
      return std::format("{} could have reduced {}'s ground around {}. ", mover, other, best);
  }
  std::unreachable();
}

}  // namespace

std::string explain_moment(const MoveAnalysis& moment, Size size) {
  return std::format(
      "{}{}{}{}The move played lost about {} points; {} was better.{}", cause_sentence(moment, size),
      waste_sentence(moment.finding), ko_sentence(moment.finding, size), effect_sentence(moment, size),
      std::lround(moment.points_lost), moment.best.is_pass() ? "passing" : vertex_name(moment.best, size),
      is_firm(moment) ? "" : " The position is hard to read, so the loss is a rough estimate.");
}

std::string explain_good_move(const MoveAnalysis& good, Size size) {
  return std::format("{} was a good move: about {} points better than the next best, {}.",
                     vertex_name(good.played.point, size), std::lround(good.points_ahead),
                     good.runner_up.is_pass() ? "passing" : vertex_name(good.runner_up, size));
}

}  // namespace ponnuki
