#include "solving/fight_json.h"

#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kStakeCodes = std::to_array<std::string_view>({"life", "capture", "connection", "points"});
constexpr auto kAchievementCodes =
    std::to_array<std::string_view>({"unknown", "failure", "ko", "seki", "success"});
constexpr auto kJudgementCodes = std::to_array<std::string_view>({"right", "wrong", "unknown"});
constexpr auto kReasonCodes =
    std::to_array<std::string_view>({"captured", "noEye", "oneEye", "falseEye", "trapped", "separated",
                                     "twoEyes", "escaped", "joined", "seki", "ko"});

}  // namespace

Json stake_json(Stake stake) {
  return choice_json(stake, kStakeCodes);
}

Json achievement_json(Achievement achievement) {
  return choice_json(achievement, kAchievementCodes);
}

Json judgement_json(Judgement judgement) {
  return choice_json(judgement, kJudgementCodes);
}

Json reason_json(Reason reason) {
  return choice_json(reason, kReasonCodes);
}

std::vector<Point> read_played(const JsonReader& in, Size size) {
  std::vector<Point> played;
  for (const JsonReader& item : in.items(kMaxMoves)) played.push_back(read_point(item, size));
  return played;
}

Json response_json(const FightResponse& response, const Position& position) {
  const Size size = position.size();
  return {{"judgement", judgement_json(response.judgement)},
          {"achievement", achievement_json(response.achievement)},
          {"reply", optional_json(response.reply, [&](Point point) { return point_json(point, size); })},
          {"reason", optional_json(response.reason, reason_json)},
          {"eyes", points_json(response.eyes, size)},
          {"falseEyes", points_json(response.false_eyes, size)},
          {"position", position_json(response.reply ? position.after(*response.reply) : position)}};
}

}  // namespace ponnuki
