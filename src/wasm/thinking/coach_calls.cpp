// The review's jobs, and the coach during play and practice. All but a hint in capture Go need the network
// loaded.

#include "coach/advice.h"
#include "coach/grades.h"
#include "coach/parsed_game.h"
#include "rules/rank.h"
#include "thinking/coach_json.h"
#include "thinking/long_calls.h"
#include "thinking/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kPurposeNames =
    std::to_array<std::string_view>({"unknown", "captures", "traps", "escapesAtari", "savesGroup", "connects",
                                     "cuts", "givesAtari", "closesBorder", "takesBigPoint", "nothingLeft"});

// The main line of the SGF in the field `game`. It is valid until the next call.
const Line& read_line(const JsonReader& in) {
  static ParsedGame game;
  if (const auto line = game.main_line(in["game"].text(kMaxSgfBytes))) return *line;
  in["game"].reject();
  static const Line empty(Position(Size::square(kMinSide)));
  return empty;
}

std::vector<QuickEvaluation> read_evaluations(const JsonReader& in, Size size) {
  std::vector<QuickEvaluation> evaluations;
  for (const JsonReader& item : in["glances"].items(kMaxMoves + 1))
    evaluations.push_back(read_evaluation(item, size));
  return evaluations;
}

std::vector<MoveAnalysis> read_analyses(const JsonReader& in, Size size) {
  std::vector<MoveAnalysis> analyses;
  for (const JsonReader& item : in["studies"].items(kMaxMoves)) analyses.push_back(read_analysis(item, size));
  return analyses;
}

PerColour<std::optional<int>> read_ranks(const JsonReader& in) {
  const auto read = [](const JsonReader& rank) {
    return rank.is_present() ? std::optional(rank.integer(0, dan(9))) : std::nullopt;
  };
  if (!in["ranks"].is_present()) return {};
  return {read(in["ranks"]["black"]), read(in["ranks"]["white"])};
}

CoachNetworks networks_for(const JsonReader& in, Evaluator& usual) {
  const JsonReader asked = in["secondOpinion"];
  LoadedNetwork* const large = asked.is_present() && asked.flag() ? network_named("large") : nullptr;
  return {usual, large == nullptr ? nullptr : &large->evaluator};
}

Task<Json> evaluate_numbered_positions(const JsonReader& in, Evaluator& network) {
  const Line& line = read_line(in);
  Json evaluations = Json::array();
  for (const JsonReader& number : in["numbers"].items(kMaxMoves)) {
    const QuickEvaluation evaluation = evaluate_position(line, number.integer(0, line.move_count()), network);
    evaluations.push_back(evaluation_json(evaluation, line.size()));
    co_await kEndOfStep;
  }
  co_return evaluations;
}

Task<Json> evaluate_given_position(const JsonReader& in, Evaluator& network) {
  const Line line(read_position(in["position"]));
  co_return evaluation_json(evaluate_position(line, line.move_count(), network), line.size());
}

Json find_turning_points(const JsonReader& in) {
  const Line& line = read_line(in);
  return turning_points({line, read_evaluations(in, line.size()), read_ranks(in)},
                        read_analyses(in, line.size()));
}

Task<Json> analyse_numbered_move(const JsonReader& in, Evaluator& network) {
  const Line& line = read_line(in);
  if (line.move_count() == 0) co_return {};
  const int number = in["number"].integer(1, line.move_count());
  co_return analysis_json(co_await analyse_move(line, number, networks_for(in, network)), line.size());
}

Json sum_up_review(const JsonReader& in) {
  const Line& line = read_line(in);
  const Size size = line.size();
  const std::vector<MoveAnalysis> analyses = read_analyses(in, size);
  const std::vector<QuickEvaluation> evaluations = read_evaluations(in, size);
  const EvaluatedGame game{line, evaluations, read_ranks(in)};
  const std::vector<MoveAnalysis> moments = choose_moments(game, analyses);
  const auto number_of = [](const MoveAnalysis& it) { return it.move_number; };
  const auto graded_json = [](const GradedMove& move) -> Json {
    return {{"number", move.number},
            {"colour", colour_json(move.colour)},
            {"grade", choice_json(move.grade, kGradeNames)},
            {"stage", choice_json(move.stage, kStageNames)},
            {"pointsLost", score_json(move.points_lost)}};
  };
  return {{"leads", array_json(lead_graph(game, moments), score_json)},
          {"wins", array_json(win_graph(game, moments), score_json)},
          {"grades", array_json(grade_moves(game, analyses), graded_json)},
          {"moments", array_json(moments, number_of)},
          {"goodMoves", array_json(choose_good_moves(analyses), number_of)}};
}

Json hint_json(const Hint& hint, Size size) {
  return with_named_stones(
      {{"point", point_json(hint.point, size)}, {"purpose", choice_json(hint.purpose, kPurposeNames)}},
      hint.stones, size);
}

Task<Json> hint_by_network(const JsonReader& in, Evaluator& network) {
  const Position position = read_position(in["position"]);
  HintRequest request;
  if (in["ending"].is_present()) request.ending = read_ending(in["ending"]);
  if (in["contested"].is_present()) request.contested = read_points(in["contested"], position.size());
  co_return hint_json(co_await find_hint(position, network, request), position.size());
}

Task<Json> explain_any_move(const JsonReader& in, Evaluator& network) {
  const Position position = read_position(in["position"]);
  const Size size = position.size();
  const Point point = read_point(in["point"], size);
  if (!point.is_pass() && position.grid()[point] != Cell::Empty) {
    in["point"].reject();
    co_return {};
  }
  const MoveAnalysis analysis = co_await analyse_move(position, point, networks_for(in, network));
  Json json{{"study", analysis_json(analysis, size)},
            {"grade", choice_json(grade_of(analysis), kGradeNames)}};
  json["purpose"] = analysis.points_lost < kSmallestMistake && !point.is_pass()
                        ? hint_json(co_await find_purpose(position, point, network), size)
                        : Json();
  co_return json;
}

// Of the position's last move; null when that was no blunder.
Task<Json> check_last_move(const JsonReader& in, Evaluator& network) {
  Position position = read_position(in["position"]);
  if (position.moves().empty()) co_return {};
  const Point played = position.moves().back().point;
  position.undo();
  const auto analysis = co_await check_for_blunder(position, played, network);
  co_return analysis ? analysis_json(*analysis, position.size()) : Json();
}

Task<Json> attempt_puzzle(const JsonReader& in, Evaluator& network) {
  const Position position = read_position(in["position"]);
  const Size size = position.size();
  const Puzzle puzzle{read_point(in["mistake"], size), read_point(in["best"], size),
                      read_score(in["pointsLost"])};
  const Attempt attempt = co_await try_puzzle(position, puzzle, read_point(in["point"], size), network);
  co_return {{"solved", attempt.solved},
             {"pointsLost", score_json(attempt.points_lost)},
             {"finding", finding_json(attempt.finding, size)}};
}

template <Task<Json> (*Call)(const JsonReader&, Evaluator&)>
Task<Json> with_network(const JsonReader& in) {
  if (loaded_network() != nullptr) co_return co_await Call(in, *loaded_network());
  in["network"].reject();
  co_return {};
}

Task<Json> give_hint(const JsonReader& in) {
  const Position position = read_position(in["position"]);
  if (position.rules().is_capture_go()) co_return hint_json(find_capture_go_hint(position), position.size());
  co_return co_await with_network<hint_by_network>(in);
}

[[gnu::constructor]] void expose_coach_calls() {
  expose_long<with_network<evaluate_numbered_positions>>("glanceAtMoves");
  expose_long<with_network<evaluate_given_position>>("glanceAtPosition");
  expose("turningPoints", find_turning_points);
  expose_long<with_network<analyse_numbered_move>>("studyMove");
  expose("sumUpReview", sum_up_review);
  expose_long<with_network<explain_any_move>>("explainMove");
  expose_long<give_hint>("findHint");
  expose_long<with_network<check_last_move>>("checkLastMove");
  expose_long<with_network<attempt_puzzle>>("tryPuzzle");
}

}  // namespace
}  // namespace ponnuki
