#include "problems/fight_play.h"

#include "problems/shown_eyes.h"

namespace ponnuki {
namespace {

// A ladder across the largest usual board is shorter.
constexpr std::size_t kLongestAnswer = 80;

bool is_attacker(const Problem& problem) {
  return problem.to_move == problem.attacker();
}

// The defender would rather have a seki than a ko, so the attacker would rather have the ko.
int worth(Achievement achievement, const Problem& problem) {
  return is_attacker(problem) ? -static_cast<int>(reversed(achievement)) : static_cast<int>(achievement);
}

Judgement judgement_of(Achievement achievement, Achievement goal, const Problem& problem) {
  if (achievement == Achievement::Unknown || goal == Achievement::Unknown) return Judgement::Unknown;
  return worth(achievement, problem) >= worth(goal, problem) ? Judgement::Right : Judgement::Wrong;
}

// For a fight in which the side to move has nothing useful left to play.
std::optional<Reason> reason_at_rest(Achievement players, const Problem& problem) {
  if (players == Achievement::Unknown) return std::nullopt;
  if (players == Achievement::Ko) return Reason::Ko;
  if (players == Achievement::Seki) return Reason::Seki;
  const bool attacker_wins = (players == Achievement::Success) == is_attacker(problem);
  if (problem.stake == Stake::Connection) return attacker_wins ? Reason::Separated : Reason::Joined;
  if (attacker_wins) return Reason::Trapped;
  return problem.stake == Stake::Capture ? Reason::Escaped : Reason::TwoEyes;
}

// The solver may take a ko back at once, by spending a threat that this board does not show.
bool can_be_shown(Point move, const Position& position) {
  return !move.is_pass() && position.is_legal({position.to_move(), move});
}

}  // namespace

std::optional<Position> position_after(const Problem& problem, std::span<const Point> played) {
  return position_after(problem.grid, problem.to_move, played);
}

std::optional<Position> position_after(const Grid& grid, Colour first, std::span<const Point> played) {
  Position position(grid, first, 0, Rules::of(RuleSet::Japanese));
  for (const Point point : played) {
    if (!position.play({position.to_move(), point})) return std::nullopt;
  }
  return position;
}

FightResponse respond(const Problem& problem, Achievement goal, std::span<const Point> played, Solver& solver,
                      Allowance& allowance) {
  Position position = position_after(problem, played).value();
  const Reply theirs = solver.reply(problem, played, allowance);
  const Achievement achievement = reversed(theirs.achievement);
  FightResponse response{.judgement = judgement_of(achievement, goal, problem),
                         .achievement = achievement,
                         .reason = theirs.reason};
  if (!response.reason && can_be_shown(theirs.move, position)) {
    response.reply = theirs.move;
    position = position.after(theirs.move);
    std::vector<Point> line(played.begin(), played.end());
    line.push_back(theirs.move);
    const Reply next = solver.reply(problem, line, allowance);
    response.reason = next.reason;
    if (!next.reason && !can_be_shown(next.move, position) && !allowance.is_spent())
      response.reason = reason_at_rest(achievement, problem);
  } else if (!response.reason) {
    response.reason = reason_at_rest(achievement, problem);
    if (!response.reason) response.reply = Point::pass();
  }
  if (response.reason) {
    ShownEyes shown = shown_eyes(problem, position.grid(), *response.reason);
    response.eyes = std::move(shown.real);
    response.false_eyes = std::move(shown.false_ones);
  }
  return response;
}

Point best_move(const Problem& problem, std::span<const Point> played, Solver& solver, Allowance& allowance) {
  const Point move = solver.reply(problem, played, allowance).move;
  return can_be_shown(move, position_after(problem, played).value()) ? move : Point::pass();
}

FightAnswer answer(const Problem& problem, Achievement goal, std::span<const Point> played, Solver& solver,
                   Allowance& allowance) {
  std::vector<Point> moves(played.begin(), played.end());
  FightResponse end;
  while (!end.reason && moves.size() < played.size() + kLongestAnswer && !allowance.is_spent()) {
    const Point move = best_move(problem, moves, solver, allowance);
    if (move.is_pass()) break;
    moves.push_back(move);
    end = respond(problem, goal, moves, solver, allowance);
    if (end.reply) moves.push_back(*end.reply);
  }
  return {.line = {moves.begin() + std::ssize(played), moves.end()}, .end = end};
}

}  // namespace ponnuki
