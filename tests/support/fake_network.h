#pragma once

#include <cmath>

#include "net/evaluator.h"
#include "rules/area.h"

namespace ponnuki::testing {

// Likes all moves equally and counts the board as it stands, so that any skill shown is the search's own.
class CountingNetwork : public Evaluator {
 public:
  explicit CountingNetwork(int batch = 1) : batch_(batch) {}

  void evaluate_batch(std::span<const Query> queries, std::span<Evaluation> results) override {
    for (std::size_t i = 0; i < queries.size(); ++i) results[i] = count(*queries[i].position);
    evaluations += static_cast<int>(queries.size());
  }
  int preferred_batch(Size /*size*/) const override { return batch_; }

  int evaluations = 0;

 private:
  static Evaluation count(const Position& position) {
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

  int batch_;
};

}  // namespace ponnuki::testing
