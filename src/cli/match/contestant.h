#pragma once

#include <expected>
#include <memory>
#include <string>

#include "bots/roster.h"

namespace ponnuki {

// One side of one game.
class Contestant {
 public:
  virtual ~Contestant() = default;

  // The move of position.to_move(). Each call must continue the game of the call before.
  virtual std::expected<Decision, std::string> reply(const Position& position) = 0;
};

// One of our bots; or "copier", which plays mirror Go and then as Expert; or else a shell command that speaks
// GTP, in which {seed} stands for the seed.
std::unique_ptr<Contestant> make_contestant(const std::string& name, const BotResources& resources,
                                            Budget budget);

}  // namespace ponnuki
