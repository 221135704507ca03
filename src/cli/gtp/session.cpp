#include "cli/gtp/session.h"

#include "bots/roster.h"
#include "cli/gtp/arguments.h"
#include "cli/system.h"

namespace ponnuki::gtp {

Session::Session(Options chosen)
    : options(std::move(chosen)), network_(options.network_file, options.threads) {}

void Session::begin(Position start) {
  position = std::move(start);
  loaded.reset();
  reset_clocks();
}

void Session::reset_clocks() {
  clocks = {};
  if (time_rules) clocks = {TimePlan(*time_rules), TimePlan(*time_rules)};
}

std::vector<Evaluator*> Session::evaluators() {
  auto ready = network_.evaluators();
  if (!ready) throw Failure(ready.error());
  return *std::move(ready);
}

Bot& Session::bot() {
  if (!bot_) {
    bot_ = make_bot(options.bot, {options.seed, steady_seconds,
                                  needs_network(options.bot) ? evaluators() : std::vector<Evaluator*>()});
  }
  return *bot_;
}

GuidedSearch& Session::analyst() {
  if (!analyst_) analyst_ = std::make_unique<GuidedSearch>(evaluators(), options.seed, steady_seconds);
  return *analyst_;
}

void Session::clear_cache() {
  network_.clear_cache();
  // The search trees that these keep hold evaluations too.
  bot_.reset();
  analyst_.reset();
}

}  // namespace ponnuki::gtp
