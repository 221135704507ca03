#include "cli/solve/answers.h"

#include <format>
#include <nlohmann/json.hpp>

#include "cli/notation.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

using Json = nlohmann::ordered_json;

// Fields may be added under one version, but never renamed or removed.
constexpr int kSolveJsonVersion = 1;

std::string_view result_name(FightResult result) {
  return kFightResultNames.at(static_cast<std::size_t>(result));
}

std::vector<Point> target_of(const SolvedPosition& solved) {
  std::vector<Point> stones = solved.problem ? solved.problem->target : std::vector<Point>();
  std::ranges::sort(stones);
  return stones;
}

// The side that gets its way outright.
std::optional<Colour> winner_of(const SolvedGame& game) {
  const Achievement achievement = game.solved.solution.achievement;
  if (game.solved.result == FightResult::Unknown) return std::nullopt;
  if (achievement == Achievement::Success) return game.to_move;
  if (achievement == Achievement::Failure) return opponent(game.to_move);
  return std::nullopt;
}

// How the target stands when no move changes it.
const char* settled_state(const SolvedGame& game) {
  const Problem& problem = game.solved.problem.value();
  const std::optional<Colour> winner = winner_of(game);
  if (!winner) return game.solved.solution.achievement == Achievement::Ko ? "in a ko" : "in seki";
  const bool is_held = winner == problem.defender();
  if (problem.stake == Stake::Connection) return is_held ? "connected" : "cut";
  if (problem.stake == Stake::Capture) return is_held ? "safe" : "caught";
  return is_held ? "alive" : "dead";
}

std::string headline(const SolvedGame& game) {
  const auto& [problem, solution, result, proven] = game.solved;
  if (!problem) return "No fight was found that is small enough to read.";
  const char* side = side_name(game.to_move);
  const std::string moves = vertex_list(solution.moves, game.size);
  if (result == FightResult::Unknown)
    return std::format("Not solved in the time.{}",
                       moves.empty() ? "" : std::format(" {}'s best try is {}.", side, moves));
  const char* grade = proven ? "Proven" : "Not proven";
  if (result == FightResult::Settled)
    return std::format("Settled: the target is {}, whoever moves first. {}.", settled_state(game), grade);
  const bool is_shared = result == FightResult::Ko || result == FightResult::Seki;
  return std::format("{} {}{} with {}{}. {}{}.", side, is_shared ? "makes " : "", result_name(result),
                     solution.moves.size() > 1 ? "any of " : "", moves, grade,
                     solution.has_every_move ? "" : "; other moves may work too");
}

}  // namespace

std::string answers_as_json(const std::vector<SolvedGame>& games) {
  const auto colour_json = [](std::optional<Colour> colour) {
    return !colour ? Json() : Json(colour == Colour::Black ? "black" : "white");
  };
  Json problems = Json::array();
  for (const SolvedGame& game : games) {
    const Solution& solution = game.solved.solution;
    problems.push_back({{"toMove", colour_json(game.to_move)},
                        {"target", vertex_names(target_of(game.solved), game.size)},
                        {"outcome", result_name(game.solved.result)},
                        {"winner", colour_json(winner_of(game))},
                        {"proven", game.solved.proven},
                        {"moves", vertex_names(solution.moves, game.size)},
                        {"everyMove", solution.has_every_move},
                        {"line", vertex_names(solution.line, game.size)}});
  }
  return Json{{"version", kSolveJsonVersion}, {"problems", problems}}.dump(2) + "\n";
}

std::string answer_as_text(const SolvedGame& game) {
  std::string text = headline(game) + "\n";
  if (const auto& problem = game.solved.problem) {
    text += std::format("  Target: {} {}\n", side_name(problem->defender()),
                        vertex_list(target_of(game.solved), game.size));
  }
  std::string line;
  for (const Move move : game.solved.solution.line)
    line += (line.empty() ? "" : ", ") + move_text(move, game.size);
  return line.empty() ? text : std::format("{}  Line: {}\n", text, line);
}

}  // namespace ponnuki
