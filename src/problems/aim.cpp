#include "problems/aim.h"

namespace ponnuki {

Aim aim_in(const Problem& problem, Achievement goal, std::optional<Theme> theme) {
  const bool defends = problem.to_move == problem.defender();
  if (goal == Achievement::Ko) return defends ? Aim::DefendByKo : Aim::AttackByKo;
  if (goal == Achievement::Seki) return Aim::Seki;
  if (theme == Theme::Border) return Aim::CloseBorder;
  if (theme == Theme::Race) return Aim::WinRace;
  if (problem.stake == Stake::Connection) return defends ? Aim::Connect : Aim::Cut;
  if (problem.stake != Stake::Capture) return defends ? Aim::Live : Aim::Kill;
  if (defends) return Aim::Escape;
  const std::vector<Point> chain = problem.grid.connected(problem.target.front());
  const bool is_one_chain =
      std::ranges::all_of(problem.target, [&](Point stone) { return std::ranges::contains(chain, stone); });
  return is_one_chain ? Aim::Capture : Aim::CaptureEither;
}

}  // namespace ponnuki
