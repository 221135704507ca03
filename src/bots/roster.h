#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.h"
#include "net/evaluator.h"

namespace ponnuki {

// The ladder is rung-1 to rung-kRungs, weakest first.
inline constexpr int kRungs = 13;

struct BotResources {
  std::uint64_t seed = 0;
  Clock clock;
  // One for each thread. May be empty when the bot needs no network.
  std::vector<Evaluator*> evaluators;
};

// novice, easy, medium, hard, expert, master, the rungs, level-3 to level-10, capture-1 to capture-5, and the
// ranks from kyu-30 to dan-3.
std::vector<std::string> bot_names();

bool needs_network(std::string_view bot_name);
// Whether it is to be as strong as the device allows, with every thread and the best network at hand.
bool uses_whole_device(std::string_view bot_name);

// Null for an unknown name, or when the network is needed and missing.
std::unique_ptr<Bot> make_bot(std::string_view name, const BotResources& resources);

}  // namespace ponnuki
