#pragma once

#include <functional>
#include <vector>

#include "rules/position.h"
#include "search/analysis.h"
#include "search/budget.h"
#include "search/task.h"

namespace ponnuki {

// What a bot is told besides the position.
struct MoveRequest {
  Ending ending = Ending::MarkDead;
  // Stones that live if they are left on the board, because play was resumed over them.
  std::vector<Point> contested;
  // For the bots that think by time: replaces their usual time, if set.
  Budget budget;
  // What the game clock can spare for this move. No bot takes longer.
  std::optional<double> seconds_allowed;
  // A bot that searches with the network calls this about every report_seconds, and when its search ends.
  std::function<void(const Analysis&)> report;
  double report_seconds = 0;
};

// Why a bot answers a pass with a stone.
enum class PlayOn { OpenPoints, UnsettledStones, CaptureDeadStones };

struct Decision {
  // A legal move or the pass, also when it offers to resign.
  Point point;
  bool offers_resignation = false;
  // Set when the opponent has just passed and `point` is not a pass.
  std::optional<PlayOn> plays_on;
};

class Bot {
 public:
  virtual ~Bot() = default;

  // For position.to_move(). A bot keeps no game: any position may follow any other.
  // One thought at a time.
  virtual Task<Decision> think(const Position& position, const MoveRequest& request) = 0;
  Decision choose(const Position& position, const MoveRequest& request) {
    return think(position, request).result();
  }
};

}  // namespace ponnuki
