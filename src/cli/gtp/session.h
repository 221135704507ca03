#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <ostream>

#include "bots/bot.h"
#include "bots/time_plan.h"
#include "cli/gtp/options.h"
#include "cli/network_loader.h"
#include "cli/record_file.h"
#include "search/guided_search.h"
#include "sgf/line.h"

namespace ponnuki::gtp {

// Writes lines until it is told that the next command has come.
using Stream = std::function<void(std::ostream& out, const std::function<bool()>& interrupted)>;

// The file that the game came from, and the line of it that was put on the board.
struct LoadedGame {
  RecordFile file;
  Line line;
};

// What GTP commands read and change.
class Session {
 public:
  explicit Session(Options chosen);

  const Options options;
  Position position;
  std::optional<LoadedGame> loaded;
  std::optional<TimeRules> time_rules;
  PerColour<std::optional<TimePlan>> clocks;
  // Set by a command, such as kata-analyze, whose reply goes on until the next command.
  Stream stream;
  // Set by a command, such as kata-genmove_analyze, whose reply is written as it goes and ends by itself.
  std::function<void(std::ostream& out)> long_reply;
  bool quitting = false;

  // Begins a game from `start`, with full clocks.
  void begin(Position start);
  // Begins one on an empty board, under the chosen rules.
  void clear_board(Size size);
  // Begins one from a line of a record, with the record's rules and komi.
  void load(LoadedGame game);
  void reset_clocks();

  // Those of the option or of the last command that set any. A record's rules last only for its own game.
  const Rules& chosen_rules() const { return chosen_rules_; }
  // For this game and the next. They bring their usual komi, unless a komi has been given.
  void choose_rules(const Rules& rules);
  void give_komi(double komi);

  // These load the network when it is first needed, and throw a Failure if they cannot.
  std::vector<Evaluator*> evaluators();
  Bot& bot();
  GuidedSearch& analyst();
  void clear_cache();

 private:
  Rules chosen_rules_;
  // By a command or a record.
  std::optional<double> given_komi_;
  NetworkLoader network_;
  std::unique_ptr<Bot> bot_;
  std::unique_ptr<GuidedSearch> analyst_;
};

}  // namespace ponnuki::gtp
