#pragma once

#include <optional>
#include <vector>

#include "coach/move_analysis.h"

// The coach during play and practice. Each call takes up to about three times kLiveVisits evaluations.
namespace ponnuki {

// What a hinted move does. As with causes, each is verified.
enum class Purpose {
  Unknown,        // It is simply the best move found.
  Captures,       // It takes `stones` off the board.
  Traps,          // Opposing `stones` cannot get away after it.
  EscapesAtari,   // Own `stones` are in atari, and it saves them.
  SavesGroup,     // Own `stones` die without it.
  Connects,       // It keeps own `stones` from being cut apart.
  Cuts,           // It separates opposing `stones`.
  GivesAtari,     // It leaves opposing `stones` with one liberty.
  ClosesBorder,   // It shuts a gap in the player's border.
  TakesBigPoint,  // It is in an open area, and gains at least kSmallestMistake.
  NothingLeft,    // The hint is to pass: no move gains anything.
};

struct Hint {
  Point point;
  Purpose purpose = Purpose::Unknown;
  // Whole chains, as they stand before the move.
  std::vector<Point> stones;
};

struct HintRequest {
  // These say which dead stones would count if they were left on the board, as for warn_before_pass.
  Ending ending = Ending::MarkDead;
  std::vector<Point> contested;
  int visits = kLiveVisits;
};

// For position.to_move().
Task<Hint> find_hint(const Position& position, Evaluator& network, const HintRequest& request = {});

// What a good move of position.to_move()'s does. `point` must be empty.
Task<Hint> find_purpose(const Position& position, Point point, Evaluator& network);

// A hint in capture Go, which needs no network.
Hint find_capture_go_hint(const Position& position);

// The points lost at which a player is warned during play. KaTrain marks its second largest class of mistake
// from the same number.
inline constexpr float kBlunderPoints = 6;

// Whether `played`, about to be or just played from `before`, loses `threshold` points or more.
// Most moves are found harmless in two evaluations.
Task<std::optional<MoveAnalysis>> check_for_blunder(const Position& before, Point played, Evaluator& network,
                                                    float threshold = kBlunderPoints);

// A moment as a puzzle: all that the practice list needs to keep beside the position.
struct Puzzle {
  Point mistake;
  Point best;
  float points_lost = 0;
};

struct Attempt {
  bool solved = false;
  // Against the puzzle's best move; never negative.
  float points_lost = 0;
  // What is wrong with an attempt that fails, where that can be verified.
  Finding finding;
};

// Accepts any move about as good as the best. `attempt` is position.to_move()'s; an illegal one fails.
Task<Attempt> try_puzzle(const Position& position, const Puzzle& puzzle, Point attempt, Evaluator& network,
                         int visits = kLiveVisits);

}  // namespace ponnuki
