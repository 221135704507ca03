#include "cli/match/contestant.h"

#include <format>
#include <sstream>

#include "bots/copying.h"
#include "cli/child_process.h"
#include "cli/notation.h"
#include "rules/rule_names.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

class BotContestant : public Contestant {
 public:
  BotContestant(std::unique_ptr<Bot> bot, Budget budget) : bot_(std::move(bot)), budget_(budget) {}

  std::expected<Decision, std::string> reply(const Position& position) override {
    return bot_->choose(position, {.ending = position.rules().usual_ending(), .budget = budget_});
  }

 private:
  std::unique_ptr<Bot> bot_;
  Budget budget_;
};

// Mirror Go. It takes the centre, and copies for as long as that keeps the board symmetrical.
class Copier : public BotContestant {
 public:
  using BotContestant::BotContestant;

  std::expected<Decision, std::string> reply(const Position& position) override {
    const Size size = position.size();
    const Point point = position.moves().empty() ? Point::at(size.width / 2, size.height / 2)
                                                 : mirror_image(position.moves().back().point, size);
    is_copying_ = is_copying_ && !point.is_pass() && position.is_legal({position.to_move(), point}) &&
                  is_mirrored(position.after(point).grid());
    return is_copying_ ? Decision{point} : BotContestant::reply(position);
  }

 private:
  static bool is_mirrored(const Grid& grid) {
    for (const Point point : grid.points()) {
      if (is_stone(grid[point]) != is_stone(grid[mirror_image(point, grid.size())])) return false;
    }
    return true;
  }

  bool is_copying_ = true;
};

class GtpContestant : public Contestant {
 public:
  explicit GtpContestant(const std::string& command) : engine_(command) {}

  std::expected<Decision, std::string> reply(const Position& position) override {
    for (const std::string& command : catch_up_commands(position)) {
      if (const auto done = ask(command); !done) return std::unexpected(done.error());
    }
    const auto answer = ask(std::format("genmove {}", side_name(position.to_move())[0]));
    if (!answer) return std::unexpected(answer.error());
    if (*answer == "resign" || *answer == "RESIGN") return Decision{.offers_resignation = true};
    const auto point = parse_vertex(*answer, position.size());
    if (!point) return std::unexpected("answered genmove with " + in_quotes(*answer));
    moves_known_ = position.move_count() + 1;
    return Decision{*point};
  }

 private:
  // The commands that bring the engine up to `position`.
  std::vector<std::string> catch_up_commands(const Position& position) {
    const Size size = position.size();
    std::vector<std::string> commands;
    if (moves_known_ == 0) {
      commands = {std::format("boardsize {}", size.width), "clear_board",
                  std::format("komi {}", position.komi())};
      // GTP itself has no way to name the rules: other programs must be started with theirs.
      if (position.rules() != Rules{} && ask("known_command kata-set-rules") == "true")
        commands.insert(commands.begin(), "kata-set-rules " + rules_name(position.rules()));
      const auto handicap = position.setup().all(Cell::Black);
      if (!handicap.empty()) commands.push_back("set_free_handicap " + vertex_list(handicap, size));
    }
    for (const Move move : std::span(position.moves()).subspan(moves_known_)) {
      commands.push_back("play " + move_text(move, size));
    }
    return commands;
  }

  // The first word of the reply.
  std::expected<std::string, std::string> ask(const std::string& command) {
    engine_.write_line(command);
    std::string status;
    for (auto line = engine_.read_line(); line; line = engine_.read_line()) {
      if (status.empty() && (line->starts_with('=') || line->starts_with('?'))) status = *line;
      if (status.empty() || !line->empty()) continue;
      if (status.front() == '?')
        return std::unexpected(std::format("refused \"{}\":{}", command, status.substr(1)));
      std::string word;
      std::istringstream(status.substr(1)) >> word;
      return word;
    }
    return std::unexpected(std::format("is neither a bot's name nor a program that answers \"{}\"", command));
  }

  ChildProcess engine_;
  int moves_known_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> make_contestant(const std::string& name, const BotResources& resources,
                                            Budget budget) {
  if (auto bot = make_bot(name, resources)) return std::make_unique<BotContestant>(std::move(bot), budget);
  if (name == "copier") return std::make_unique<Copier>(make_bot("expert", resources), budget);
  constexpr std::string_view kSeedMark = "{seed}";
  std::string command = name;
  if (const auto at = command.find(kSeedMark); at != std::string::npos) {
    command.replace(at, kSeedMark.size(), std::to_string(resources.seed % 1'000'000'000));
  }
  return std::make_unique<GtpContestant>(command);
}

}  // namespace ponnuki
