#include <cmath>
#include <format>

#include "cli/gtp/analysis_request.h"
#include "cli/gtp/commands.h"
#include "cli/system.h"
#include "rules/vertex.h"

namespace ponnuki::gtp {
namespace {

// For kata-genmove_analyze, all by judgement. The search that is reported for a bot that made none:
constexpr int kVisitsToReport = 32;
// The search among the moves that avoid or allow have left, when nothing else limits it. As long as Master's.
constexpr double kRestrictedSeconds = 2;

// Cleaning up comes after the players have agreed to count, so there is no resigning in it.
enum class Stage { Game, Cleanup };

// KataGo takes a GUI's word for a repetition or the suicide of a chain. Its GUIs rely on that, and do not
// look at the reply: after a refusal they would show one board and analyse another.
bool is_tolerated(const Session& session, Move move, Refusal refusal) {
  if (session.options.pose != Pose::KataGo) return false;
  return refusal == Refusal::Repetition ||
         (refusal == Refusal::Suicide && session.position.board().chain_size_after(move) > 1);
}

std::string play(Session& session, Arguments& arguments) {
  const Size size = session.position.size();
  const Move move{arguments.colour(), arguments.vertex(size, "illegal move")};
  arguments.end();
  if (const auto legal = session.position.check(move);
      !legal && !is_tolerated(session, move, legal.error())) {
    throw Failure(std::format("illegal move: {} {}", vertex_name(move.point, size), cause_of(legal.error())));
  }
  session.position.force(move).value();
  return "";
}

std::string undo(Session& session, Arguments& arguments) {
  arguments.end();
  if (!session.position.undo()) throw Failure("cannot undo: no move has been played");
  return "";
}

MoveRequest move_request(const Session& session, const Position& position, Stage stage) {
  MoveRequest request{
      .ending = stage == Stage::Cleanup ? Ending::AsItStands : position.rules().usual_ending(),
      .budget = session.options.budget};
  if (const auto& clock = session.clocks[position.to_move()]) {
    const Budget share = clock->budget(position);
    request.seconds_allowed = share.seconds;
    if (!request.budget.is_set()) request.budget = share;
  }
  return request;
}

Decision decide(Session& session, Colour colour, Stage stage) {
  Position position = session.position;
  position.set_to_move(colour);
  Decision decision = session.bot().choose(position, move_request(session, position, stage));
  if (stage == Stage::Cleanup) decision.offers_resignation = false;
  return decision;
}

// The bot's decision, with the search behind it written to `out`.
Decision decide_aloud(Session& session, const AnalysisRequest& asked, std::ostream& out) {
  const double started = steady_seconds();
  MoveRequest request = move_request(session, asked.position, Stage::Game);
  bool has_reported = false;
  request.report = [&](const Analysis& analysis) {
    asked.report(analysis, out);
    has_reported = true;
  };
  request.report_seconds = asked.report_seconds.value_or(HUGE_VAL);
  const auto search = [&](Budget budget) {
    if (request.seconds_allowed) {
      const double left = std::max(0.0, *request.seconds_allowed - (steady_seconds() - started));
      budget.seconds = std::min(budget.seconds.value_or(left), left);
    }
    const Analysis analysis =
        session.analyst().analyse(asked.position, {.budget = budget,
                                                   .root_moves = asked.only_moves,
                                                   .report = request.report,
                                                   .report_seconds = request.report_seconds});
    request.report(analysis);
    return analysis.candidates.front().point;
  };
  // The client wants one of these moves, even one that no bot would consider.
  if (!asked.only_moves.empty())
    return {search(request.budget.is_set() ? request.budget : Budget{.seconds = kRestrictedSeconds})};

  const Decision decision = session.bot().choose(asked.position, request);
  if (!has_reported) search({.visits = kVisitsToReport});
  return decision;
}

std::string decision_text(const Decision& decision, Size size) {
  return decision.offers_resignation ? "resign" : vertex_name(decision.point, size);
}

// Plays what `think` decides, on that colour's clock.
std::string play_decided(Session& session, Colour colour, const std::function<Decision()>& think) {
  const double started = steady_seconds();
  const Decision decision = think();
  if (auto& clock = session.clocks[colour]) clock->spend(steady_seconds() - started);
  if (!decision.offers_resignation) session.position.play({colour, decision.point}).value();
  return decision_text(decision, session.position.size());
}

template <Stage During>
std::string genmove(Session& session, Arguments& arguments) {
  const Colour colour = arguments.colour();
  arguments.end();
  return play_decided(session, colour, [&] { return decide(session, colour, During); });
}

template <Dialect Spoken>
std::string genmove_analyse(Session& session, Arguments& arguments) {
  const AnalysisRequest asked = read_analysis_request(arguments, session.position, Spoken);
  // Once the reply has begun, it is too late to say that there is no network.
  session.evaluators();
  session.long_reply = [&session, asked](std::ostream& out) {
    const std::string move =
        play_decided(session, asked.position.to_move(), [&] { return decide_aloud(session, asked, out); });
    out << "play " << move << '\n';
  };
  return "";
}

std::string reg_genmove(Session& session, Arguments& arguments) {
  const Colour colour = arguments.colour();
  arguments.end();
  return decision_text(decide(session, colour, Stage::Game), session.position.size());
}

}  // namespace

Commands play_commands() {
  return {{"play", play},
          {"undo", undo},
          {"genmove", genmove<Stage::Game>},
          {"kgs-genmove_cleanup", genmove<Stage::Cleanup>},
          {"lz-genmove_analyze", genmove_analyse<Dialect::LeelaZero>},
          {"kata-genmove_analyze", genmove_analyse<Dialect::KataGo>},
          {"reg_genmove", reg_genmove}};
}

}  // namespace ponnuki::gtp
