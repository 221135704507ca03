// Live analysis. The page asks about one position again and again, and each call searches on from the last.

#include <emscripten/bind.h>

#include "coach/continuation.h"
#include "coach/review.h"
#include "search/guided_search.h"
#include "thinking/coach_json.h"
#include "thinking/long_calls.h"
#include "thinking/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// More would seldom change the advice, and taking a new root would cost a wait that shows.
constexpr int kMostLiveVisits = 20'000;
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

Task<Json> analyse_position(const JsonReader& in) {
  LoadedNetwork* const network = asked_network(in);
  if (network == nullptr) {
    in["network"].reject();
    co_return {};
  }
  const Position position = read_position(in["position"]);
  const Budget budget{.visits = kMostLiveVisits, .seconds = in["seconds"].number(0, kLongestCallSeconds)};
  auto& [search, searched] = analyst_with(network->evaluator);
  if (searched == position_json(position)) {
    search.resume(budget);
  } else {
    search.start(position, {.budget = budget});
    searched = position_json(position);
  }
  co_await search;
  const Analysis analysis = search.analysis();
  const float win = analysis.candidates.front().win;
  Json answer = evaluation_json(summary_of(analysis, position), position.size());
  answer["blackWin"] = score_json(position.to_move() == Colour::Black ? win : 1 - win);
  answer["visits"] = analysis.visits;
  answer["isFinished"] = analysis.visits >= kMostLiveVisits;
  co_return answer;
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis_calls) {
  expose_long<analyse_position>("analysePosition");
}

}  // namespace ponnuki
