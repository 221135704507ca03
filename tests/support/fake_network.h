#pragma once

#include <cmath>

#include "net/evaluator.h"
#include "rules/area.h"

namespace ponnuki::testing {

// Likes all moves equally and counts the board as it stands, so that any skill shown is the search's own.
class CountingNetwork : public Evaluator {
 public:
  Evaluation evaluate(const Query& query) override {
    ++evaluations;
    const Position& position = *query.position;
    const Size size = position.size();
    const Colour mover = position.to_move();
    auto moves = position.legal_points(mover);
    moves.insert(moves.end(), Point::pass());
    Evaluation result{std::vector(size.area() + 1, Evaluation::kIllegal), std::vector(size.area(), 0.0F)};
    for (const Point move : moves) result.policy[size.offset(move)] = 1.0F / static_cast<float>(moves.size());
    result.lead =
        static_cast<float>(sign_of(mover) * count_area(position.grid()).black_lead(position.komi()));
    result.score_mean = result.lead;
    result.win = 1 / (1 + std::exp(-result.lead / 3));
    return result;
  }

  int evaluations = 0;
};

}  // namespace ponnuki::testing
