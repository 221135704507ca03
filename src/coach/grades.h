#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "coach/review.h"

// A reviewed game in figures: its graphs, a grade for each move, and the points lost at each stage.
namespace ponnuki {

enum class Grade { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr auto kGradeNames =
    std::to_array<std::string_view>({"best", "good", "inaccuracy", "mistake", "blunder"});

enum class Stage { Opening, MiddleGame, Endgame };
inline constexpr auto kStageNames = std::to_array<std::string_view>({"opening", "middle", "endgame"});

struct GradedMove {
  int number = 0;
  Colour colour = Colour::Black;
  Grade grade = Grade::Good;
  Stage stage = Stage::Opening;
  // Never negative.
  float points_lost = 0;
};

Grade grade_of(const MoveAnalysis& analysis);

// In playing order. A move that has an analysis is graded by it, and any other by the quick pass.
std::vector<GradedMove> grade_moves(const EvaluatedGame& game, std::span<const MoveAnalysis> analyses);

// Black's lead at every position. It is smoothed, so that it does not rise and fall with the side to move,
// except across each of `moments`, where it is what their searches found, and in the count of a finished
// game.
std::vector<float> lead_graph(const EvaluatedGame& game, std::span<const MoveAnalysis> moments);
// Black's chance of winning by the quick pass, smoothed in the same way.
std::vector<float> win_graph(const EvaluatedGame& game, std::span<const MoveAnalysis> moments);

}  // namespace ponnuki
