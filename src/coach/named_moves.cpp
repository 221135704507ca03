#include "coach/named_moves.h"

namespace ponnuki {
namespace {

// The shares of the points lost that the opponent's move, and the mover's sente, must account for. By
// judgement, and checked on the games in docs/review.md.
constexpr float kPunishmentShare = 0.7F;
constexpr float kSenteShare = 0.5F;

Task<bool> does_punishment_cost(const MoveComparison& moves, Move punishment) {
  if (punishment.point == moves.played.reply()) co_return true;
  std::vector<Move> line{moves.played.move, punishment};
  const float lead = co_await moves.searcher.lead_after(std::move(line));
  co_return moves.best.lead - lead >= kPunishmentShare* moves.points_lost();
}

// If the move played is as bad after the exchange, the gain lay in whatever the mover kept the turn for.
Task<bool> does_sente_gain(const MoveComparison& moves, Move answer) {
  if (!moves.best.position.after(answer).is_legal(moves.played.move)) co_return false;
  std::vector<Move> line{moves.best.move, answer, moves.played.move};
  const float lead = co_await moves.searcher.lead_after(std::move(line));
  co_return lead - moves.played.lead >= kSenteShare* moves.points_lost();
}

}  // namespace

Task<bool> do_named_moves_matter(const MoveComparison& moves, const Finding& finding) {
  switch (finding.cause) {
    case Cause::LeftInAtari:
    case Cause::AllowedCut:
    case Cause::LeftWeakGroup:
      co_return co_await does_punishment_cost(moves, finding.line.at(1));
    case Cause::GoteBeforeSente:
      co_return co_await does_sente_gain(moves, finding.line.at(1));
    default:
      co_return true;
  }
}

}  // namespace ponnuki
