#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/notation.h"
#include "cli/review/findings.h"
#include "rules/rule_names.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

using Json = nlohmann::ordered_json;

// Fields may be added under one version, but never renamed or removed.
constexpr int kReviewJsonVersion = 1;

double to_tenths(float points) {
  return std::round(points * 10.0) / 10 + 0.0;
}

Json moment_json(const MoveAnalysis& moment, Size size) {
  return {{"move", moment.move_number},
          {"colour", moment.played.colour == Colour::Black ? "black" : "white"},
          {"played", vertex_name(moment.played.point, size)},
          {"best", vertex_name(moment.best, size)},
          {"pointsLost", to_tenths(moment.points_lost)},
          {"cause", cause_name(moment.finding.cause)},
          {"text", explain_moment(moment, size)},
          {"stones", vertex_names(moment.finding.stones, size)},
          {"points", vertex_names(moment.finding.points, size)},
          {"line", vertex_names(moment.finding.line, size)},
          {"bestLine", vertex_names(moment.best_line, size)}};
}

}  // namespace

std::string findings_as_json(const Findings& findings, const Line& line) {
  Json leads = Json::array();
  for (const float lead : findings.black_leads) leads.push_back(to_tenths(lead));
  Json moments = Json::array();
  for (const MoveAnalysis& moment : findings.moments) moments.push_back(moment_json(moment, line.size()));
  const Json review{{"version", kReviewJsonVersion},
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
                    {"blackLead", leads}};
  return review.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace ponnuki
