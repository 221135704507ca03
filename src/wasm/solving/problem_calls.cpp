// One problem, ours or a book's, as the problems screen plays it.

#include "binding.h"
#include "problems/orientation.h"
#include "problems/posed_problem.h"
#include "solving/fight_json.h"
#include "solving/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kAimCodes =
    std::to_array<std::string_view>({"capture", "captureEither", "escape", "connect", "cut", "winRace",
                                     "live", "kill", "attackByKo", "defendByKo", "seki", "closeBorder"});

std::optional<PosedProblem> pose(const JsonReader& source) {
  if (source["sgf"].is_present()) {
    const auto record = Record::read(source["sgf"].text(std::string::npos));
    return record ? PosedProblem::from_book(*record) : std::nullopt;
  }
  const auto entry = read_entry(source["line"].text(std::string::npos));
  if (!entry) return std::nullopt;
  return PosedProblem(*entry, source["orientation"].integer(0, kOrientations - 1));
}

// The last one is kept, since finding what is at stake in a book's problem can take seconds.
std::optional<PosedProblem>& posed_problem(const JsonReader& source) {
  static Json last_source;
  static std::optional<PosedProblem> last;
  if (source.json() != last_source) {
    last = pose(source);
    last_source = source.json();
  }
  return last;
}

// Gives `work` the call's problem and moves, if they are sound.
Json with_posed_problem(const JsonReader& in, auto work) {
  std::optional<PosedProblem>& problem = posed_problem(in["source"]);
  if (!problem) {
    in["source"].reject();
    return {};
  }
  const std::vector<Point> played = read_played(in["played"], problem->position_after({}).value().size());
  const std::optional<Position> position = problem->position_after(played);
  if (!position) {
    in["played"].reject();
    return {};
  }
  return work(*problem, played, *position);
}

// With an allowance of its own, so that the call's real question still has one.
void read_fight_of(PosedProblem& problem) {
  Allowance allowance = call_allowance();
  problem.read_fight(shared_solver(), allowance);
}

Json known_fight_json(const PosedProblem& problem) {
  return optional_json(problem.fight(), [](const KnownFight& fight) -> Json {
    return {{"aim", choice_json(fight.aim, kAimCodes)},
            {"stake", stake_json(fight.problem.stake)},
            {"defender", colour_json(fight.problem.defender())},
            {"target", points_json(fight.problem.target, fight.problem.grid.size())}};
  });
}

Json book_notes_json(const BookNotes& notes, Size size) {
  return {{"comment", notes.comment}, {"marks", array_json(notes.marks, [&](const PointMark& mark) -> Json {
                                         return {{"point", point_json(mark.point, size)},
                                                 {"shape", choice_json(mark.shape, kShapeCodes)},
                                                 {"label", mark.label}};
                                       })}};
}

Json set_problem(const JsonReader& in) {
  const std::optional<PosedProblem>& problem = posed_problem(in["source"]);
  if (!problem) return {};
  const Position start = problem->position_after({}).value();
  const Crop crop = problem->crop();
  return {{"position", position_json(start)},
          {"crop", {{"left", crop.left}, {"top", crop.top}, {"width", crop.width}, {"height", crop.height}}},
          {"notes", book_notes_json(problem->book().root().notes, start.size())},
          {"answers", points_json(problem->answers(), start.size())},
          {"hasAnswer", problem->book_suggests({})},
          {"fight", known_fight_json(*problem)}};
}

// The proofs stay in the solver's table, where they make the first reply quick.
Json read_ahead(const JsonReader& in) {
  return with_posed_problem(in, [](PosedProblem& problem, const std::vector<Point>& played, const Position&) {
    read_fight_of(problem);
    Allowance allowance = call_allowance();
    if (const auto& fight = problem.fight()) shared_solver().achievement(fight->problem, played, allowance);
    return known_fight_json(problem);
  });
}

Json play_problem(const JsonReader& in) {
  return with_posed_problem(
      in, [](PosedProblem& problem, const std::vector<Point>& played, const Position& position) {
        if (!problem.book_responds(played)) read_fight_of(problem);
        Allowance allowance = call_allowance();
        const ProblemResponse response = problem.respond(played, shared_solver(), allowance);
        Json json = response_json(response.fight, position);
        json["isOver"] = response.is_over;
        json["notes"] = book_notes_json(response.notes, position.size());
        json["fight"] = known_fight_json(problem);
        return json;
      });
}

Json suggest_in_problem(const JsonReader& in) {
  return with_posed_problem(
      in, [](PosedProblem& problem, const std::vector<Point>& played, const Position& position) {
        if (!problem.book_suggests(played)) read_fight_of(problem);
        Allowance allowance = call_allowance();
        return optional_json(problem.suggest(played, shared_solver(), allowance),
                             [&](Point move) { return point_json(move, position.size()); });
      });
}

[[gnu::constructor]] void expose_problem_calls() {
  expose("setProblem", set_problem);
  expose("readAhead", read_ahead);
  expose("playProblem", play_problem);
  expose("suggestInProblem", suggest_in_problem);
}

}  // namespace
}  // namespace ponnuki
