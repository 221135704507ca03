#include "thinking/coach_json.h"

#include <cmath>

#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr double kMaxScore = 1e5;

Cause read_cause(const JsonReader& in) {
  for (int index = 0; index <= static_cast<int>(Cause::PlayedSmall); ++index) {
    if (in.json() == cause_name(static_cast<Cause>(index))) return static_cast<Cause>(index);
  }
  return Cause::Unknown;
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

Json finding_json(const Finding& finding, Size size) {
  return {{"cause", cause_name(finding.cause)},
          {"stones", points_json(finding.stones, size)},
          {"points", points_json(finding.points, size)},
          {"line", moves_json(finding.line, size)}};
}

Json glance_json(const Glance& glance, Size size) {
  return {
      {"blackLead", score_json(glance.black_lead)},
      {"suggestions", array_json(glance.suggestions, [&](Point point) { return point_json(point, size); })},
      {"confidence", score_json(glance.confidence)},
      {"ownership", ownership_letters(glance.ownership)}};
}

Glance read_glance(const JsonReader& in, Size size) {
  Glance glance{.black_lead = read_score(in["blackLead"])};
  for (const JsonReader& point : in["suggestions"].items(kMaxArea)) {
    glance.suggestions.push_back(read_point(point, size));
  }
  if (in["confidence"].is_present()) glance.confidence = static_cast<float>(in["confidence"].number(0, 1));
  return glance;
}

Json study_json(const Study& study, Size size) {
  return {{"moveNumber", study.move_number},
          {"played", move_json(study.played, size)},
          {"best", point_json(study.best, size)},
          {"pointsLost", score_json(study.points_lost)},
          {"blackLeadBefore", score_json(study.black_lead_before)},
          {"blackLeadAfter", score_json(study.black_lead_after)},
          {"bestLine", moves_json(study.best_line, size)},
          {"finding", finding_json(study.finding, size)}};
}

Study read_study(const JsonReader& in, Size size) {
  return {.move_number = in["moveNumber"].integer(1, kMaxMoves),
          .played = read_move(in["played"], size),
          .best = read_point(in["best"], size),
          .points_lost = read_score(in["pointsLost"]),
          .black_lead_before = read_score(in["blackLeadBefore"]),
          .black_lead_after = read_score(in["blackLeadAfter"]),
          .finding = {.cause = read_cause(in["finding"]["cause"]),
                      .stones = read_points(in["finding"]["stones"], size)}};
}

}  // namespace ponnuki
