// The review's jobs, and the coach during play and practice. All of them need the network loaded.

#include <emscripten/bind.h>

#include "binding.h"
#include "coach/advice.h"
#include "thinking/coach_json.h"
#include "thinking/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kPurposeNames =
    std::to_array<std::string_view>({"unknown", "captures", "traps", "escapesAtari", "savesGroup", "connects",
                                     "cuts", "givesAtari", "closesBorder", "takesBigPoint", "nothingLeft"});

// The main line of the SGF in the field `game`.
Line read_line(const JsonReader& in) {
  const auto record = Record::read(in["game"].text(kMaxSgfBytes));
  if (record) return Line(*record);
  in["game"].reject();
  return Line(Position(Size::square(kMinSide)));
}

std::vector<Glance> read_glances(const JsonReader& in, Size size) {
  std::vector<Glance> glances;
  for (const JsonReader& item : in["glances"].items(kMaxMoves + 1))
    glances.push_back(read_glance(item, size));
  return glances;
}

Json glance_at_moves(const JsonReader& in, Evaluator& network) {
  const Line line = read_line(in);
  return array_json(in["numbers"].items(kMaxMoves), [&](const JsonReader& number) {
    return glance_json(glance_at(line, number.integer(0, line.move_count()), network), line.size());
  });
}

Json glance_at_position(const JsonReader& in, Evaluator& network) {
  const Line line(read_position(in["position"]));
  return glance_json(glance_at(line, line.move_count(), network), line.size());
}

Json find_turning_points(const JsonReader& in) {
  const Line line = read_line(in);
  return turning_points(line, read_glances(in, line.size()));
}

Json study_numbered_move(const JsonReader& in, Evaluator& network) {
  const Line line = read_line(in);
  if (line.move_count() == 0) return {};
  return study_json(study_move(line, in["number"].integer(1, line.move_count()), network), line.size());
}

Json sum_up_review(const JsonReader& in) {
  const Size size = read_line(in).size();
  std::vector<Study> studies;
  for (const JsonReader& item : in["studies"].items(kMaxMoves)) studies.push_back(read_study(item, size));
  return {{"leads", array_json(lead_graph(read_glances(in, size), studies), score_json)},
          {"moments", array_json(choose_moments(studies), [](const Study& it) { return it.move_number; })}};
}

Json give_hint(const JsonReader& in, Evaluator& network) {
  const Position position = read_position(in["position"]);
  const Hint hint = find_hint(position, network);
  return {{"point", point_json(hint.point, position.size())},
          {"purpose", choice_json(hint.purpose, kPurposeNames)},
          {"stones", points_json(hint.stones, position.size())}};
}

// Of the position's last move; null when that was no blunder.
Json check_last_move(const JsonReader& in, Evaluator& network) {
  Position position = read_position(in["position"]);
  if (position.moves().empty()) return {};
  const Point played = position.moves().back().point;
  position.undo();
  const auto study = check_for_blunder(position, played, network);
  return study ? study_json(*study, position.size()) : Json();
}

Json attempt_puzzle(const JsonReader& in, Evaluator& network) {
  const Position position = read_position(in["position"]);
  const Size size = position.size();
  const Puzzle puzzle{read_point(in["mistake"], size), read_point(in["best"], size),
                      read_score(in["pointsLost"])};
  const Attempt attempt = try_puzzle(position, puzzle, read_point(in["point"], size), network);
  return {{"solved", attempt.solved},
          {"pointsLost", score_json(attempt.points_lost)},
          {"finding", finding_json(attempt.finding, size)}};
}

template <Json (*Call)(const JsonReader&, Evaluator&)>
Json with_network(const JsonReader& in) {
  if (loaded_network() != nullptr) return Call(in, *loaded_network());
  in["network"].reject();
  return {};
}

}  // namespace

EMSCRIPTEN_BINDINGS(coach_calls) {
  expose("glanceAtMoves", with_network<glance_at_moves>);
  expose("glanceAtPosition", with_network<glance_at_position>);
  expose("turningPoints", find_turning_points);
  expose("studyMove", with_network<study_numbered_move>);
  expose("sumUpReview", sum_up_review);
  expose("findHint", with_network<give_hint>);
  expose("checkLastMove", with_network<check_last_move>);
  expose("tryPuzzle", with_network<attempt_puzzle>);
}

}  // namespace ponnuki
