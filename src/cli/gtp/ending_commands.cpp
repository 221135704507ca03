#include "cli/final_verdict.h"
#include "cli/gtp/commands.h"
#include "rules/score.h"

namespace ponnuki::gtp {
namespace {

Verdict verdict_of(Session& session) {
  return final_verdict(session.position, *session.evaluators().front(), session.options.seed);
}

// One chain to a line, as the specification asks.
std::string chain_lines(const Grid& grid, const std::vector<Point>& stones) {
  std::string lines;
  PointMap<bool> seen;
  for (const Point stone : stones) {
    if (seen[stone]) continue;
    const auto chain = flood(stone, seen, [&](Point point) { return grid[point] == grid[stone]; });
    lines += (lines.empty() ? "" : "\n") + vertex_list(chain, grid.size());
  }
  return lines;
}

std::string final_status_list(Session& session, Arguments& arguments) {
  static const std::map<std::string, std::optional<Life>> statuses{
      {"alive", Life::Alive}, {"dead", Life::Dead}, {"seki", Life::Seki}, {"unsettled", std::nullopt}};
  const std::string& word = arguments.word("a status");
  const auto status = statuses.find(word);
  if (status == statuses.end())
    throw Failure("syntax error: " + in_quotes(word) + " is not alive, dead, seki or unsettled");
  arguments.end();
  const Verdict verdict = verdict_of(session);
  const std::optional<Life> life = status->second;
  return chain_lines(session.position.grid(), life ? verdict.stones(*life) : verdict.unsettled_stones());
}

std::string final_score(Session& session, Arguments& arguments) {
  arguments.end();
  const Position& position = session.position;
  if (const auto result = result_without_count(position)) return result_code(*result);
  if (position.rules().is_capture_go()) throw Failure("cannot score: this game of capture Go is not over");
  return result_code(Result::of_count(score(position, verdict_of(session).stones(Life::Dead)).black_lead()));
}

}  // namespace

Commands ending_commands() {
  return {{"final_status_list", final_status_list}, {"final_score", final_score}};
}

}  // namespace ponnuki::gtp
