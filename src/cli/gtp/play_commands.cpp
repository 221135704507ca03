#include <format>

#include "cli/gtp/commands.h"
#include "cli/system.h"
#include "rules/vertex.h"

namespace ponnuki::gtp {
namespace {

std::string_view cause_of(Refusal refusal) {
  switch (refusal) {
    case Refusal::OffBoard:
      return "is off the board";
    case Refusal::Occupied:
      return "is occupied";
    case Refusal::Suicide:
      return "is suicide";
    case Refusal::Repetition:
      return "repeats an earlier position";
  }
  std::unreachable();
}

std::string play(Session& session, Arguments& arguments) {
  const Size size = session.position.size();
  const Move move{arguments.colour(), arguments.vertex(size, "illegal move")};
  arguments.end();
  if (const auto played = session.position.play(move); !played) {
    throw Failure(
        std::format("illegal move: {} {}", vertex_name(move.point, size), cause_of(played.error())));
  }
  return "";
}

std::string undo(Session& session, Arguments& arguments) {
  arguments.end();
  if (!session.position.undo()) throw Failure("cannot undo: no move has been played");
  return "";
}

Decision decide(Session& session, Colour colour, Ending ending) {
  Position position = session.position;
  position.set_to_move(colour);
  MoveRequest request{.ending = ending, .budget = session.options.budget};
  if (const auto& clock = session.clocks[colour]) {
    const Budget share = clock->budget(position);
    request.seconds_allowed = share.seconds;
    if (!request.budget.is_set()) request.budget = share;
  }
  return session.bot().choose(position, request);
}

std::string generate_and_play(Session& session, Arguments& arguments, Ending ending) {
  const Colour colour = arguments.colour();
  arguments.end();
  const double started = steady_seconds();
  const Decision decision = decide(session, colour, ending);
  if (auto& clock = session.clocks[colour]) clock->spend(steady_seconds() - started);
  // Cleaning up comes after the players have agreed to count.
  if (decision.offers_resignation && ending == Ending::MarkDead) return "resign";
  session.position.play({colour, decision.point}).value();
  return vertex_name(decision.point, session.position.size());
}

std::string genmove(Session& session, Arguments& arguments) {
  return generate_and_play(session, arguments, Ending::MarkDead);
}

std::string genmove_cleanup(Session& session, Arguments& arguments) {
  return generate_and_play(session, arguments, Ending::AsItStands);
}

std::string reg_genmove(Session& session, Arguments& arguments) {
  const Colour colour = arguments.colour();
  arguments.end();
  const Decision decision = decide(session, colour, Ending::MarkDead);
  return decision.offers_resignation ? "resign" : vertex_name(decision.point, session.position.size());
}

}  // namespace

Commands play_commands() {
  return {{"play", play},
          {"undo", undo},
          {"genmove", genmove},
          {"kgs-genmove_cleanup", genmove_cleanup},
          {"reg_genmove", reg_genmove}};
}

}  // namespace ponnuki::gtp
