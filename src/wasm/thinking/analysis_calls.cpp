// Live analysis. The page asks about one position again and again, and each call searches on from the last.

#include <ranges>

#include "coach/continuation.h"
#include "coach/quick_evaluation.h"
#include "search/guided_search.h"
#include "thinking/coach_json.h"
#include "thinking/long_calls.h"
#include "thinking/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// More would seldom change the advice, and taking a new root would cost a wait that shows.
constexpr int kMostLiveVisits = 20'000;
// Enough for the order of the candidates to settle, in a few seconds.
constexpr int kUsualLiveVisits = 1'500;
// As many candidates as a player compares at once, and as much of each line as has been searched well.
constexpr std::size_t kMostCandidates = 6;
constexpr std::size_t kLongestShownLine = 10;
constexpr double kLongestCallSeconds = 30;

struct Analyst {
  explicit Analyst(Evaluator& network) : search({&network}, kCoachSeed, seconds_now, kTunedSearch) {}

  GuidedSearch search;
  Json position;
};

Analyst& analyst_with(Evaluator& network) {
  static std::optional<Analyst> kept;
  if (!kept || &kept->search.evaluator() != &network) kept.emplace(network);
  return *kept;
}

// Leads and chances are those of the side to move.
Json candidates_json(const Analysis& analysis, const Position& position) {
  const Size size = position.size();
  Json shown = Json::array();
  for (const Candidate& candidate : analysis.candidates) {
    if (shown.size() == kMostCandidates) break;
    if (!is_serious(candidate, analysis)) continue;
    std::vector<Move> line;
    for (const Point point : candidate.line | std::views::take(kLongestShownLine))
      line.push_back({line.empty() ? position.to_move() : opponent(line.back().colour), point});
    shown.push_back({{"point", point_json(candidate.point, size)},
                     {"lead", score_json(candidate.lead)},
                     {"win", score_json(candidate.win)},
                     {"line", moves_json(line, size)}});
  }
  return shown;
}

Task<Json> analyse_position(const JsonReader& in) {
  LoadedNetwork* const network = asked_network(in);
  if (network == nullptr) {
    in["network"].reject();
    co_return {};
  }
  const Position position = read_position(in["position"]);
  const int visits = in["isDeep"].flag() ? kMostLiveVisits : kUsualLiveVisits;
  const Budget budget{.visits = visits, .seconds = in["seconds"].number(0, kLongestCallSeconds)};
  auto& [search, searched] = analyst_with(network->evaluator);
  if (searched == position_json(position)) {
    search.resume(budget);
  } else {
    search.start(position, {.budget = budget});
    searched = position_json(position);
  }
  co_await search;
  const Analysis analysis = search.analysis();
  Json answer = evaluation_json(summary_of(analysis, position), position.size());
  answer["candidates"] = candidates_json(analysis, position);
  answer["visits"] = analysis.visits;
  answer["isFinished"] = analysis.visits >= visits;
  co_return answer;
}

[[gnu::constructor]] void expose_analysis_calls() {
  expose_long<analyse_position>("analysePosition");
}

}  // namespace
}  // namespace ponnuki
