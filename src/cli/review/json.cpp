#include <cmath>

#include "cli/notation.h"
#include "cli/review/findings.h"
#include "rules/rule_names.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

using Json = nlohmann::ordered_json;

double to_tenths(float points) {
  return std::round(points * 10.0) / 10 + 0.0;
}

const char* colour_word(Colour colour) {
  return colour == Colour::Black ? "black" : "white";
}

Json good_move_json(const MoveAnalysis& good, Size size) {
  return {{"move", good.move_number},
          {"colour", colour_word(good.played.colour)},
          {"played", vertex_name(good.played.point, size)},
          {"runnerUp", vertex_name(good.runner_up, size)},
          {"pointsAhead", to_tenths(good.points_ahead)},
          {"text", explain_good_move(good, size)}};
}

Json grade_json(const GradedMove& move) {
  return {{"move", move.number},
          {"grade", kGradeNames.at(static_cast<std::size_t>(move.grade))},
          {"stage", kStageNames.at(static_cast<std::size_t>(move.stage))},
          {"pointsLost", to_tenths(move.points_lost)}};
}

Json effect_json(const Effect& effect, Size size) {
  return {{"name", kEffectNames.at(static_cast<std::size_t>(effect.kind))},
          {"stones", vertex_names(effect.stones, size)},
          {"ground", vertex_names(effect.ground, size)}};
}

Json moment_json(const MoveAnalysis& moment, Size size) {
  return {{"move", moment.move_number},
          {"colour", colour_word(moment.played.colour)},
          {"played", vertex_name(moment.played.point, size)},
          {"best", vertex_name(moment.best, size)},
          {"pointsLost", to_tenths(moment.points_lost)},
          {"firm", is_firm(moment)},
          {"cause", cause_name(moment.finding.cause)},
          {"text", explain_moment(moment, size)},
          {"stones", vertex_names(moment.finding.stones, size)},
          {"opposing", vertex_names(moment.finding.opposing, size)},
          {"points", vertex_names(moment.finding.points, size)},
          {"effect", moment.finding.effect ? effect_json(*moment.finding.effect, size) : Json()},
          {"ko", moment.finding.ko ? Json(vertex_name(*moment.finding.ko, size)) : Json()},
          {"line", vertex_names(moment.finding.line, size)},
          {"bestLine", vertex_names(moment.best_line, size)}};
}

}  // namespace

Json findings_as_json(const Findings& findings, const Line& line) {
  Json leads = Json::array();
  for (const float lead : findings.black_leads) leads.push_back(to_tenths(lead));
  Json moments = Json::array();
  for (const MoveAnalysis& moment : findings.moments) moments.push_back(moment_json(moment, line.size()));
  Json wins = Json::array();
  for (const float win : findings.black_wins) wins.push_back(std::round(win * 100.0) / 100);
  Json good_moves = Json::array();
  for (const MoveAnalysis& good : findings.good_moves)
    good_moves.push_back(good_move_json(good, line.size()));
  Json grades = Json::array();
  for (const GradedMove& move : findings.grades) grades.push_back(grade_json(move));
  return {{"version", kReviewJsonVersion},
          {"black", findings.info.names.black},
          {"white", findings.info.names.white},
          {"result", findings.info.result},
          {"width", line.size().width},
          {"height", line.size().height},
          {"komi", findings.komi},
          {"rules", rules_name(findings.rules)},
          {"moves", line.move_count()},
          {"notes", findings.notes},
          {"moments", moments},
          {"goodMoves", good_moves},
          {"blackLead", leads},
          {"blackWin", wins},
          {"grades", grades}};
}

}  // namespace ponnuki
