#include "coach/study.h"

#include <algorithm>

#include "coach/causes.h"

namespace ponnuki {

Study study_move(const Position& position, Point played, Evaluator& network, int effort) {
  MoveReader reader(position, network, effort);
  // The move played is kept out of this search: if the network likes it wrongly, only its sequel tells.
  const Sequel rival = reader.sequel_of(reader.best_move(played));
  const Sequel actual = reader.sequel_of(played);
  const Sequel& best = rival.lead > actual.lead ? rival : actual;
  const auto sign = static_cast<float>(sign_of(position.to_move()));
  Study study{.move_number = position.move_count() + 1,
              .played = actual.move,
              .best = best.move.point,
              .points_lost = best.move == actual.move ? 0 : best.lead - actual.lead,
              .black_lead_before = sign * best.lead,
              .black_lead_after = sign * actual.lead,
              .best_line = best.line};
  if (study.points_lost >= kSmallestMistake) study.finding = find_cause(reader, actual, best);
  return study;
}

}  // namespace ponnuki
