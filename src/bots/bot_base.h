#pragma once

#include "bots/candidate_moves.h"
#include "net/evaluator.h"
#include "rules/random.h"

namespace ponnuki {

// What every opponent shares: it picks only among moves that are worth playing, passes when there is
// none, and says why it plays on after a pass.
class BotBase : public Bot {
 public:
  Task<Decision> think(const Position& position, const MoveRequest& request) final;

 protected:
  struct Pick {
    Point point;
    // Whether the game is lost even so.
    bool hopeless = false;
  };

  // `network` may be null; playouts then tell what is settled.
  BotBase(std::uint64_t seed, Evaluator* network, Clock clock = {})
      : random_(seed), network_(network), clock_(std::move(clock)) {}

  // One of candidates.points, of which there is at least one, or the pass.
  virtual Task<Pick> pick(const Position& position, const MoveRequest& request,
                          const CandidateMoves& candidates) = 0;
  // False for a bot that cannot search, and so accepts the judge's guesses about unsettled stones.
  virtual bool reads_fights() const { return true; }

  Random& random() { return random_; }
  Evaluator& network() { return *network_; }
  const Clock& clock() const { return clock_; }
  // What remains of `budget` for this move, within the game clock.
  Budget remaining(Budget budget, const MoveRequest& request) const;

 private:
  CandidateMoves candidates_for(const Position& position, const MoveRequest& request);
  Task<Pick> pick_without_waste(const Position& position, const MoveRequest& request,
                                CandidateMoves candidates);

  Random random_;
  Evaluator* network_;
  Clock clock_;
  double started_ = 0;
};

}  // namespace ponnuki
