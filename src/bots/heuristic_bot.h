#pragma once

#include "bots/bot_base.h"

namespace ponnuki {

// Plays by rules of thumb: captures, liberties and shape, with no search. Easy and Medium are this bot.
class HeuristicBot : public BotBase {
 public:
  // `skill` runs from 0, which mostly just plays beside the last stone, to 100, which sees every atari
  // and ladder on the board.
  HeuristicBot(int skill, std::uint64_t seed) : BotBase(seed, nullptr), skill_(skill) {}

 private:
  Task<Pick> pick(const Position& position, const MoveRequest& request,
                  const CandidateMoves& candidates) override;
  bool reads_fights() const override { return false; }

  int skill_;
};

}  // namespace ponnuki
