#pragma once

#include "bots/mannered_bot.h"

namespace ponnuki {

// Plays at a glance, by captures, liberties and shape, with no search. Easy and Medium are this bot.
class InstinctBot : public ManneredBot {
 public:
  // `skill` runs from 0, which mostly just plays beside the last stone, to 100, which sees every atari
  // and ladder on the board.
  InstinctBot(int skill, std::uint64_t seed) : ManneredBot(seed, nullptr), skill_(skill) {}

 private:
  Pick pick(const Position& position, const Turn& turn, const Choices& choices) override;
  bool reads_fights() const override { return false; }

  int skill_;
};

}  // namespace ponnuki
