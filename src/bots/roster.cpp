#include "bots/roster.h"

#include <array>

#include "bots/capture_bot.h"
#include "bots/heuristic_bot.h"
#include "bots/playout_bot.h"
#include "bots/policy_bot.h"
#include "bots/rank_bot.h"
#include "bots/search_bot.h"
#include "rules/rank.h"

namespace ponnuki {
namespace {

enum class Method { Heuristics, Policy, Playouts, FixedSearch, TimedSearch, CaptureGo, Rank };

struct BotSpec {
  std::string_view name;
  Method method;
  // HeuristicBot's skill, PolicyBot's attention or SearchBot's visits, CaptureBot's level, or a rank.
  // docs/opponents.md has the matches that measure each.
  int strength = 0;
};

constexpr auto kBots = std::to_array<BotSpec>({
    {"novice", Method::Heuristics, 0},     {"easy", Method::Heuristics, 15},
    {"medium", Method::Heuristics, 100},   {"hard", Method::Playouts},
    {"expert", Method::FixedSearch, 32},   {"master", Method::TimedSearch},
    {"rung-1", Method::Heuristics, 6},     {"rung-2", Method::Heuristics, 18},
    {"rung-3", Method::Heuristics, 34},    {"rung-4", Method::Policy, 30},
    {"rung-5", Method::Policy, 40},        {"rung-6", Method::Policy, 52},
    {"rung-7", Method::Policy, 65},        {"rung-8", Method::Policy, 80},
    {"rung-9", Method::Policy, 100},       {"rung-10", Method::FixedSearch, 10},
    {"rung-11", Method::FixedSearch, 30},  {"rung-12", Method::FixedSearch, 110},
    {"rung-13", Method::FixedSearch, 400}, {"level-3", Method::Heuristics, 0},
    {"level-4", Method::Heuristics, 25},   {"level-5", Method::Heuristics, 60},
    {"level-6", Method::Heuristics, 45},   {"level-7", Method::Policy, 36},
    {"level-8", Method::Policy, 39},       {"level-9", Method::Policy, 43},
    {"level-10", Method::Policy, 46},      {"capture-1", Method::CaptureGo, 1},
    {"capture-2", Method::CaptureGo, 2},   {"capture-3", Method::CaptureGo, 3},
    {"capture-4", Method::CaptureGo, 4},   {"capture-5", Method::CaptureGo, 5},
});

std::optional<BotSpec> find_spec(std::string_view name) {
  for (const BotSpec& spec : kBots) {
    if (spec.name == name) return spec;
  }
  return rank_of_bot(name).transform([&](int rank) { return BotSpec{name, Method::Rank, rank}; });
}

}  // namespace

std::vector<std::string> bot_names() {
  std::vector<std::string> names;
  names.reserve(kBots.size() + kTopRank + 1);
  for (const BotSpec& spec : kBots) names.emplace_back(spec.name);
  for (int rank = 0; rank <= kTopRank; ++rank) names.push_back(rank_bot(rank));
  return names;
}

bool needs_network(std::string_view bot_name) {
  const auto spec = find_spec(bot_name);
  return spec && spec->method != Method::Heuristics && spec->method != Method::Playouts &&
         spec->method != Method::CaptureGo;
}

bool uses_whole_device(std::string_view bot_name) {
  const auto spec = find_spec(bot_name);
  return spec && spec->method == Method::TimedSearch;
}

std::unique_ptr<Bot> make_bot(std::string_view name, const BotResources& resources) {
  const auto spec = find_spec(name);
  if (!spec || (needs_network(name) && resources.evaluators.empty())) return nullptr;
  switch (spec->method) {
    case Method::Heuristics:
      return std::make_unique<HeuristicBot>(spec->strength, resources.seed);
    case Method::Policy:
      return std::make_unique<PolicyBot>(spec->strength, resources.seed, *resources.evaluators.front());
    case Method::Playouts:
      return std::make_unique<PlayoutBot>(resources.seed, resources.clock);
    case Method::FixedSearch:
      return std::make_unique<SearchBot>(spec->strength, resources);
    case Method::TimedSearch:
      return std::make_unique<SearchBot>(std::nullopt, resources);
    case Method::CaptureGo:
      return std::make_unique<CaptureBot>(spec->strength, resources.seed);
    case Method::Rank:
      return std::make_unique<RankBot>(haze_of_rank(spec->strength), resources.seed,
                                       *resources.evaluators.front());
  }
  return nullptr;
}

}  // namespace ponnuki
