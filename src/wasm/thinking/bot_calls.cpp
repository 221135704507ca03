#include <emscripten/bind.h>

#include "binding.h"
#include "bots/roster.h"
#include "bots/signature.h"
#include "bots/time_plan.h"
#include "thinking/resources.h"
#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kPlayOnNames =
    std::to_array<std::string_view>({"openPoints", "unsettledStones", "captureDeadStones"});
constexpr std::size_t kMaxBotNameBytes = 32;

// The last bot is kept, so that its search tree serves the next move.
Bot* bot_named(const std::string& name, std::uint64_t seed) {
  static std::string kept_name;
  static std::unique_ptr<Bot> kept;
  if (!kept || name != kept_name) {
    BotResources resources{seed, seconds_now};
    if (loaded_network() != nullptr) resources.evaluators = {loaded_network()};
    kept = make_bot(name, resources);
    kept_name = name;
  }
  return kept.get();
}

Json bot_needs_network(const JsonReader& in) {
  return needs_network(in["bot"].text(kMaxBotNameBytes));
}

Json choose_move(const JsonReader& in) {
  Bot* bot = bot_named(in["bot"].text(kMaxBotNameBytes), read_seed(in));
  if (bot == nullptr) {
    in["bot"].reject();
    return {};
  }
  const Position position = read_position(in["position"]);
  MoveRequest request{read_ending(in["ending"]), read_points(in["contested"], position.size())};
  // A clock only ever hurries a bot: with time to spare, it keeps its usual pace and strength.
  if (const auto left = read_time_left(in["timeLeft"])) {
    request.seconds_allowed =
        TimePlan(GameClock(read_time_rules(in["timeRules"]), *left)).budget(position).seconds;
  }
  const Decision decision = bot->choose(position, request);
  Json answer = move_json({position.to_move(), decision.point}, position.size());
  if (decision.plays_on) answer["remark"] = choice_json(*decision.plays_on, kPlayOnNames);
  if (decision.offers_resignation) answer["remark"] = "offersResignation";
  return answer;
}

}  // namespace

EMSCRIPTEN_BINDINGS(bot_calls) {
  expose("needsNetwork", bot_needs_network);
  expose("chooseMove", choose_move);
  expose("signature", [](const JsonReader& /*in*/) -> Json { return signature(); });
}

}  // namespace ponnuki
