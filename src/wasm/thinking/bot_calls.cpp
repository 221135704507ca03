#include "bots/roster.h"
#include "bots/signature.h"
#include "bots/time_plan.h"
#include "thinking/long_calls.h"
#include "thinking/resources.h"
#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kPlayOnNames =
    std::to_array<std::string_view>({"openPoints", "unsettledStones", "captureDeadStones"});
constexpr std::size_t kMaxBotNameBytes = 32;

// The last bot is kept, so that its search tree serves the next move.
Bot* bot_named(const std::string& name, std::uint64_t seed, LoadedNetwork* network) {
  static std::pair<std::string, LoadedNetwork*> kept_for;
  static std::unique_ptr<Bot> kept;
  if (!kept || kept_for != std::pair(name, network)) {
    BotResources resources{seed, seconds_now};
    if (network != nullptr) resources.evaluators = {&network->evaluator};
    kept = make_bot(name, resources);
    kept_for = {name, network};
  }
  return kept.get();
}

Json bot_needs(const JsonReader& in) {
  const std::string name = in["bot"].text(kMaxBotNameBytes);
  return {{"network", needs_network(name)}, {"wholeDevice", uses_whole_device(name)}};
}

Task<Json> choose_move(const JsonReader& in) {
  Bot* bot = bot_named(in["bot"].text(kMaxBotNameBytes), read_seed(in), asked_network(in));
  if (bot == nullptr) {
    in["bot"].reject();
    co_return {};
  }
  const Position position = read_position(in["position"]);
  MoveRequest request{read_ending(in["ending"]), read_points(in["contested"], position.size())};
  // A clock only ever hurries a bot: with time to spare, it keeps its usual pace and strength.
  if (const auto left = read_time_left(in["timeLeft"])) {
    request.seconds_allowed =
        TimePlan(GameClock(read_time_rules(in["timeRules"]), *left)).budget(position).seconds;
  }
  const Decision decision = co_await bot->think(position, request);
  Json answer = move_json({position.to_move(), decision.point}, position.size());
  if (decision.plays_on) answer["remark"] = choice_json(*decision.plays_on, kPlayOnNames);
  if (decision.offers_resignation) answer["remark"] = "offersResignation";
  co_return answer;
}

[[gnu::constructor]] void expose_bot_calls() {
  expose("botNeeds", bot_needs);
  expose_long<choose_move>("chooseMove");
  expose("signature", [](const JsonReader& /*in*/) -> Json { return signature(); });
}

}  // namespace
}  // namespace ponnuki
