#include "thinking/coach_json.h"

#include <algorithm>
#include <cmath>

#include "coach/named_stones.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// Beyond any lead that the largest board and komi allow.
constexpr double kMaxScore = 1e5;

Cause read_cause(const JsonReader& in) {
  const auto found =
      std::ranges::find_if(kCauseNames, [&](std::string_view name) { return in.json() == name; });
  return found == kCauseNames.end() ? Cause::Unknown : static_cast<Cause>(found - kCauseNames.begin());
}

// One letter a point, in tenths: "a" is White's, "k" nobody's and "u" Black's.
std::string ownership_letters(std::span<const std::int8_t> ownership) {
  std::string letters;
  for (const std::int8_t owner : ownership) letters += static_cast<char>('k' + std::lround(owner / 10.0));
  return letters;
}

}  // namespace

Json score_json(float points) {
  return std::round(points * 100.0) / 100;
}

float read_score(const JsonReader& in) {
  return static_cast<float>(in.number(-kMaxScore, kMaxScore));
}

Json moves_json(std::span<const Move> moves, Size size) {
  return array_json(moves, [&](Move move) { return move_json(move, size); });
}

Json with_named_stones(Json object, const std::vector<Point>& stones, Size size) {
  object["stones"] = points_json(stones, size);
  if (const auto chains = one_stone_per_chain(stones); chains.size() > 1)
    object["chains"] = points_json(chains, size);
  return object;
}

Json finding_json(const Finding& finding, Size size) {
  Json json = with_named_stones({{"cause", cause_name(finding.cause)},
                                 {"points", points_json(finding.points, size)},
                                 {"line", moves_json(finding.line, size)}},
                                finding.stones, size);
  if (!finding.opposing.empty()) json["opposing"] = with_named_stones(Json::object(), finding.opposing, size);
  if (const auto& effect = finding.effect) {
    Json kind{{"kind", choice_json(effect->kind, kEffectNames)}};
    json["effect"] = with_named_stones(std::move(kind), effect->stones, size);
    json["effect"]["ground"] = points_json(effect->ground, size);
  }
  if (finding.ko) json["ko"] = point_json(*finding.ko, size);
  if (finding.worth) json["worth"] = score_json(*finding.worth);
  return json;
}

Json evaluation_json(const QuickEvaluation& evaluation, Size size) {
  return {{"blackLead", score_json(evaluation.black_lead)},
          {"blackWin", score_json(evaluation.black_win)},
          {"suggestions",
           array_json(evaluation.suggestions, [&](Point point) { return point_json(point, size); })},
          {"confidence", score_json(evaluation.confidence)},
          {"ownership", ownership_letters(evaluation.ownership)}};
}

QuickEvaluation read_evaluation(const JsonReader& in, Size size) {
  QuickEvaluation evaluation{.black_lead = read_score(in["blackLead"])};
  for (const JsonReader& point : in["suggestions"].items(kMaxArea)) {
    evaluation.suggestions.push_back(read_point(point, size));
  }
  if (in["blackWin"].is_present()) evaluation.black_win = static_cast<float>(in["blackWin"].number(0, 1));
  if (in["confidence"].is_present())
    evaluation.confidence = static_cast<float>(in["confidence"].number(0, 1));
  return evaluation;
}

Json analysis_json(const MoveAnalysis& analysis, Size size) {
  return {{"moveNumber", analysis.move_number},
          {"played", move_json(analysis.played, size)},
          {"best", point_json(analysis.best, size)},
          {"pointsLost", score_json(analysis.points_lost)},
          {"firmness", std::floor(analysis.firmness * 100.0) / 100},
          {"untold", std::ceil(analysis.untold * 100.0) / 100},
          {"blackLeadBefore", score_json(analysis.black_lead_before)},
          {"blackLeadAfter", score_json(analysis.black_lead_after)},
          {"bestLine", moves_json(analysis.best_line, size)},
          {"finding", finding_json(analysis.finding, size)},
          {"bestPrior", std::round(analysis.best_prior * 1e4) / 1e4},
          {"runnerUp", point_json(analysis.runner_up, size)},
          {"pointsAhead", score_json(analysis.points_ahead)}};
}

MoveAnalysis read_analysis(const JsonReader& in, Size size) {
  MoveAnalysis analysis{.move_number = in["moveNumber"].integer(1, kMaxMoves),
                        .played = read_move(in["played"], size),
                        .best = read_point(in["best"], size),
                        .points_lost = read_score(in["pointsLost"]),
                        .black_lead_before = read_score(in["blackLeadBefore"]),
                        .black_lead_after = read_score(in["blackLeadAfter"]),
                        .finding = {.cause = read_cause(in["finding"]["cause"]),
                                    .stones = read_points(in["finding"]["stones"], size)}};
  // A stored review may lack these.
  if (in["bestPrior"].is_present()) analysis.best_prior = static_cast<float>(in["bestPrior"].number(0, 1));
  if (in["firmness"].is_present()) analysis.firmness = static_cast<float>(in["firmness"].number(0, 1));
  if (in["untold"].is_present()) analysis.untold = static_cast<float>(in["untold"].number(0, 1));
  if (in["pointsAhead"].is_present()) analysis.points_ahead = read_score(in["pointsAhead"]);
  return analysis;
}

}  // namespace ponnuki
