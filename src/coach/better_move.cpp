#include "coach/better_move.h"

#include <algorithm>

#include "coach/causes.h"
#include "coach/effect.h"
#include "coach/loss.h"
#include "coach/plain_fault.h"

namespace ponnuki {
namespace {

// Another move can stand for the best if it gains this share as much. By judgement.
constexpr float kShareOfBestGain = 0.75F;

// Whether it leaves unsaid what happens where the points are lost.
bool says_little(Cause cause) {
  return cause == Cause::Unknown || cause == Cause::PassedTooSoon;
}

bool is_third_move(const MoveComparison& moves, Point point) {
  return !point.is_pass() && point != moves.best.move.point && point != moves.played.move.point &&
         moves.before.is_legal({moves.mover(), point});
}

// What a learner would look at first: an atari that one side or the other wants to settle now. Where there
// is no reason to lose, any move that comes to mind will do.
std::optional<Point> plain_answer(const MoveComparison& moves, const Finding& finding) {
  if (is_read_out(finding.cause)) return std::nullopt;
  const Point favourite =
      favourite_move(first_look(moves.before, moves.searcher.networks().stronger()), moves.before.size());
  if (is_third_move(moves, favourite) &&
      (says_little(finding.cause) || moves.passed() || settles_atari(moves.before, favourite))) {
    return favourite;
  }
  const Point reply = moves.played.reply();
  return is_third_move(moves, reply) && (moves.passed() || settles_atari(moves.before, reply))
             ? std::optional(reply)
             : std::nullopt;
}

// The best move can be a forcing move, whose only merit is to keep the turn. The move that it keeps the turn
// for: the mover's first elsewhere, or failing that the opponent's best reply to the move played.
std::optional<Point> point_behind_forcing_move(const MoveComparison& moves) {
  const Point forcing = moves.best.move.point;
  const std::vector<Move>& line = moves.best.line;
  if (line.size() < 3 || are_apart(forcing, line[1].point)) return std::nullopt;
  std::size_t next = 2;
  while (next + 2 < line.size() && !are_apart(forcing, line[next].point) &&
         !are_apart(forcing, line[next + 1].point))
    next += 2;
  for (const Point point : {line[next].point, moves.played.reply()}) {
    if (are_apart(point, forcing) && is_third_move(moves, point)) return point;
  }
  return std::nullopt;
}

// For a best move that explains nothing or only a part, or a forcing one that is far from the stones at
// stake.
std::optional<Point> move_that_does_the_work(const MoveComparison& moves, const MoveAnalysis& mistake) {
  const Finding& finding = mistake.finding;
  const std::optional<Point> behind = point_behind_forcing_move(moves);
  if (!says_little(finding.cause) && !is_partial(mistake)) {
    const auto is_at_stones = [&](Point point) { return is_within(point, finding.stones, kAttackReach); };
    return behind && is_at_stones(*behind) && !is_at_stones(moves.best.move.point) ? behind : std::nullopt;
  }
  if (behind && !moves.passed()) return behind;
  // The opponent's best point is often the mover's too.
  const Point reply = moves.played.reply();
  return is_third_move(moves, reply) ? std::optional(reply) : std::nullopt;
}

// `mistake` with what `moves` show of it.
Task<MoveAnalysis> explained(MoveAnalysis mistake, const SearchedTwice& moves, Loss loss) {
  mistake.best = moves.second().best.move.point;
  mistake.best_line = moves.second().best.line;
  mistake.finding = co_await find_cause(moves, loss);
  mistake.firmness = loss.firmness_of(mistake.points_lost);
  mistake.untold = untold_share(moves.pooled(), mistake.finding);
  co_return mistake;
}

// `mistake` with `other` as its better move, if that gains nearly as much and has a cause to give.
Task<std::optional<MoveAnalysis>> retold(const SearchedTwice& moves, MoveAnalysis mistake, Point other) {
  const MoveComparison first = moves.first();
  const Point played = mistake.played.point;
  const float least = kShareOfBestGain * mistake.points_lost;
  const float first_gain = (co_await first.searcher.continuation_of(other)).lead - first.played.lead;
  if (first_gain < std::min(least, kShareOfBestGain * first.points_lost())) co_return {};
  const SearchedTwice others = co_await SearchedTwice::search(first.searcher, played, other);
  const Loss loss = estimate_loss(others);
  mistake.points_lost = std::min(mistake.points_lost, loss.points());
  if (mistake.points_lost < least) co_return {};
  mistake = co_await explained(std::move(mistake), others, loss);
  if (says_little(mistake.finding.cause)) co_return {};
  co_return mistake;
}

bool says_more(const MoveAnalysis& retelling, const MoveAnalysis& mistake) {
  if (is_partial(mistake))
    return !is_partial(retelling) &&
           (is_read_out(retelling.finding.cause) || !is_read_out(mistake.finding.cause));
  // A reason that names stones is not given up for one that names none.
  return mistake.finding.stones.empty() || !retelling.finding.stones.empty();
}

}  // namespace

Task<MoveAnalysis> with_cause(MoveSearcher& searcher, MoveAnalysis mistake) {
  const SearchedTwice moves = co_await SearchedTwice::search(searcher, mistake.played.point, mistake.best);
  mistake = co_await explained(std::move(mistake), moves, estimate_loss(moves));
  if (mistake.points_lost < kLeastEstimatedLoss) co_return mistake;

  const Finding& finding = mistake.finding;
  if (const auto plain = plain_answer(moves.second(), finding)) {
    const std::optional<MoveAnalysis> plainer = co_await retold(moves, mistake, *plain);
    if (plainer && (is_read_out(plainer->finding.cause) || says_little(finding.cause))) co_return *plainer;
  }
  if (const auto other = move_that_does_the_work(moves.second(), mistake)) {
    const std::optional<MoveAnalysis> fuller = co_await retold(moves, mistake, *other);
    if (fuller && says_more(*fuller, mistake)) co_return *fuller;
  }
  co_return mistake;
}

}  // namespace ponnuki
