#include "coach/grades.h"

#include <algorithm>

#include "coach/advice.h"

namespace ponnuki {
namespace {

// The points lost from which a move is an inaccuracy, and a mistake. With kBlunderPoints, they are KaTrain's.
constexpr float kInaccuracyPoints = 1.5F;
constexpr float kMistakePoints = 3;
// The moves, as shares of the board's area, at which the later stages begin: 50 and 150 on 19x19.
constexpr double kMiddleGameFrom = 50.0 / 361;
constexpr double kEndgameFrom = 150.0 / 361;

Grade grade_for(float points_lost, bool is_best) {
  if (points_lost >= kBlunderPoints) return Grade::Blunder;
  if (points_lost >= kMistakePoints) return Grade::Mistake;
  if (points_lost >= kInaccuracyPoints) return Grade::Inaccuracy;
  return is_best ? Grade::Best : Grade::Good;
}

Stage stage_at(int number, Size size) {
  const double share = static_cast<double>(number) / size.area();
  if (share > kEndgameFrom) return Stage::Endgame;
  return share > kMiddleGameFrom ? Stage::MiddleGame : Stage::Opening;
}

// Each value becomes half itself and a quarter of each neighbour, which removes whatever alternates from move
// to move. A neighbour beyond a break is replaced by the other one, so the step there stays sharp.
std::vector<float> smoothed(const EvaluatedGame& game, float QuickEvaluation::* figure,
                            std::span<const MoveAnalysis> moments) {
  std::vector<float> values;
  for (const QuickEvaluation& evaluation : game.evaluations) values.push_back(evaluation.*figure);
  if (!game.is_whole()) return values;
  const int last = game.line.move_count();
  const int first_final = first_final_position(game.line).value_or(last + 1);
  const auto joins = [&](int number) {
    return number >= 1 && number <= last && number < first_final &&
           !std::ranges::contains(moments, number, &MoveAnalysis::move_number);
  };
  std::vector<float> smooth = values;
  for (int n = 0; n <= last; ++n) {
    if (!joins(n) && !joins(n + 1)) continue;
    smooth[n] = values[n] / 2 + (values[joins(n) ? n - 1 : n + 1] + values[joins(n + 1) ? n + 1 : n - 1]) / 4;
  }
  return smooth;
}

}  // namespace

Grade grade_of(const MoveAnalysis& analysis) {
  return grade_for(analysis.points_lost, analysis.best == analysis.played.point);
}

std::vector<GradedMove> grade_moves(const EvaluatedGame& game, std::span<const MoveAnalysis> analyses) {
  std::vector<GradedMove> grades;
  for (const int number : game.graded_moves()) {
    const Move move = game.line.move(number);
    GradedMove graded{.number = number, .colour = move.colour, .stage = stage_at(number, game.line.size())};
    if (const auto found = std::ranges::find(analyses, number, &MoveAnalysis::move_number);
        found != analyses.end()) {
      graded.points_lost = found->points_lost;
      graded.grade = grade_of(*found);
    } else {
      // A fall after the network's own first choice is its error, and not the player's.
      const bool is_best = game.evaluations[number - 1].suggestions.front() == move.point;
      graded.points_lost = is_best ? 0 : std::max(0.0F, game.fall_at(number));
      graded.grade = grade_for(graded.points_lost, is_best);
    }
    grades.push_back(graded);
  }
  return grades;
}

std::vector<float> lead_graph(const EvaluatedGame& game, std::span<const MoveAnalysis> moments) {
  std::vector<float> leads = smoothed(game, &QuickEvaluation::black_lead, moments);
  const int first_final = first_final_position(game.line).value_or(static_cast<int>(leads.size()));
  // In playing order: where two moments meet, the later one has searched the shared position more deeply.
  for (const MoveAnalysis& moment : moments) {
    if (moment.move_number < 1 || moment.move_number >= std::ssize(leads)) continue;
    leads[moment.move_number - 1] = moment.black_lead_before;
    if (moment.move_number < first_final) leads[moment.move_number] = moment.black_lead_after;
  }
  return leads;
}

std::vector<float> win_graph(const EvaluatedGame& game, std::span<const MoveAnalysis> moments) {
  return smoothed(game, &QuickEvaluation::black_win, moments);
}

}  // namespace ponnuki
