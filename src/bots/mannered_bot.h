#pragma once

#include "bots/manners.h"

namespace ponnuki {

// What every opponent shares: it picks only among moves that are worth playing, passes when there is
// none, and says why it plays on after a pass.
class ManneredBot : public Bot {
 public:
  Decision choose(const Position& position, const Turn& turn) final;

 protected:
  struct Pick {
    Point point;
    bool hopeless = false;
  };

  // Without a network, playouts tell what is settled.
  ManneredBot(std::uint64_t seed, Evaluator* network, Clock clock = {})
      : random_(seed), network_(network), clock_(std::move(clock)) {}

  // One of choices.points, of which there is at least one, or the pass.
  virtual Pick pick(const Position& position, const Turn& turn, const Choices& choices) = 0;
  virtual bool reads_fights() const { return true; }

  Random& random() { return random_; }
  Evaluator& network() { return *network_; }
  const Clock& clock() const { return clock_; }
  // What remains of `budget` for this move, within the game clock.
  Budget remaining(Budget budget, const Turn& turn) const;

 private:
  Choices choices_for(const Position& position, const Turn& turn);

  Random random_;
  Evaluator* network_;
  Clock clock_;
  double started_ = 0;
};

}  // namespace ponnuki
