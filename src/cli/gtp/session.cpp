#include "cli/gtp/session.h"

#include "bots/roster.h"
#include "cli/gtp/arguments.h"
#include "cli/system.h"

namespace ponnuki::gtp {

Session::Session(Options chosen)
    : options(std::move(chosen)),
      position(Size::square(19), options.rules.usual_komi(), options.rules),
      chosen_rules_(options.rules),
      network_(options.network_file, options.threads) {}

void Session::begin(Position start) {
  position = std::move(start);
  loaded.reset();
  reset_clocks();
}

void Session::clear_board(Size size) {
  begin(Position(size, given_komi_.value_or(chosen_rules_.usual_komi()), chosen_rules_));
}

void Session::load(LoadedGame game) {
  begin(game.line.position());
  given_komi_ = game.file.record.stated_komi();
  loaded = std::move(game);
}

void Session::choose_rules(const Rules& rules) {
  chosen_rules_ = rules;
  position.set_rules(rules);
  // A record without KM has the komi that is usual for its handicap.
  const int handicap = loaded ? loaded->file.record.handicap() : 0;
  position.set_komi(given_komi_.value_or(rules.usual_komi(handicap >= 2 ? handicap : 0)));
}

void Session::give_komi(double komi) {
  given_komi_ = komi;
  position.set_komi(komi);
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
  if (!analyst_)
    analyst_ = std::make_unique<GuidedSearch>(evaluators(), options.seed, steady_seconds, kTunedSearch);
  return *analyst_;
}

void Session::clear_cache() {
  network_.clear_cache();
  // The search trees that these keep hold evaluations too.
  bot_.reset();
  analyst_.reset();
}

}  // namespace ponnuki::gtp
