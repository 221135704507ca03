// Moves that were played at the wrong time: kos, and who must answer whom.

#include "coach/cause_checks.h"
#include "coach/local_play.h"
#include "coach/swing.h"

namespace ponnuki {
namespace {

// Below this loss, the opponent often does as well by not answering. By judgement, and checked on the games
// in docs/review.md.
constexpr float kLeastLostInExchange = 6;

// Whether the reply to the move leaves the stone that took the ko out of atari.
bool is_ignored_for_ko(const Continuation& after, Point ko_stone) {
  if (after.reply().is_pass() || !is_stone(after.position.grid()[ko_stone])) return false;
  return !after.position.after(after.reply()).board().in_atari(ko_stone);
}

}  // namespace

std::optional<Finding> check_ko_threat(const MoveComparison& moves) {
  const Move ko = moves.before.board().ko();
  if (ko.point.is_pass() || ko.colour != moves.mover() || moves.before.moves().empty()) return {};
  const Point ko_stone = moves.before.moves().back().point;
  if (!are_apart(moves.played.move.point, ko.point) || !is_ignored_for_ko(moves.played, ko_stone) ||
      !are_apart(moves.best.move.point, ko.point) || !are_near(moves.best.reply(), moves.best.move.point)) {
    return {};
  }
  return Finding{
      .cause = Cause::WorthlessKoThreat, .points = {moves.played.reply()}, .line = moves.played.line};
}

std::optional<Finding> check_bad_exchange(const MoveComparison& moves) {
  const std::vector<Move>& line = moves.played.line;
  if (moves.passed() || moves.points_lost() < kLeastLostInExchange || line.size() < 3 ||
      line[2] != moves.best.move || line[2].point.is_pass() || !is_answered(moves.played) ||
      moves.played.reply() == moves.best.reply()) {
    return {};
  }
  return Finding{
      .cause = Cause::BadExchange, .points = {line[1].point}, .line = {line.begin(), line.begin() + 3}};
}

std::optional<Finding> check_gote_before_sente(const MoveComparison& moves) {
  const Point sente = moves.best.move.point;
  const Point answer = moves.best.reply();
  if (!are_apart(moves.played.move.point, sente) || !are_near(answer, sente) ||
      !are_near(moves.played.reply(), sente) || main_swing(moves).empty()) {
    return {};
  }
  // The mover keeps the initiative: the opponent answers every move there, until the mover leaves.
  const std::vector<Move>& line = moves.best.line;
  for (std::size_t own = 2; own < line.size() && !are_apart(line[own - 1].point, sente); own += 2) {
    if (!are_apart(line[own].point, sente)) continue;
    return Finding{.cause = Cause::GoteBeforeSente,
                   .points = {sente, answer, moves.played.reply()},
                   .line = {line.begin(), line.begin() + own + 1}};
  }
  return {};
}

}  // namespace ponnuki
