#include "game/game_view.h"

#include "game/board_view.h"
#include "game/record_json.h"
#include "rules/area.h"
#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kPhaseNames = std::to_array<std::string_view>({"playing", "judging", "counting", "over"});
constexpr auto kAwaitedNames = std::to_array<std::string_view>(
    {"personsMove", "botsMove", "verdict", "agreement", "friendsLink", "nothing"});

Json seats_view(const Seats& seats) {
  const auto seat_view = [](const Seat& seat) -> Json {
    return {{"bot", seat.is_person() ? Json() : Json(seat.bot)}};
  };
  return {{"black", seat_view(seats.black)}, {"white", seat_view(seats.white)}};
}

Json awaited_view(const Game& game) {
  const Awaited awaited = game.state().awaited();
  const Colour colour = game.state().position().to_move();
  Json view = {{"what", choice_json(awaited, kAwaitedNames)}};
  if (awaited == Awaited::PersonsMove || awaited == Awaited::BotsMove) view["colour"] = colour_json(colour);
  if (awaited == Awaited::BotsMove) view["bot"] = game.record().setup.seats[colour].bot;
  return view;
}

Json clocks_view(const Game& game) {
  const auto shown = [&](Colour colour) { return game.clock(colour).transform(&GameClock::left); };
  return times_left_json({shown(Colour::Black), shown(Colour::White)});
}

Json tally_view(const Tally& tally) {
  return {{"stones", tally.stones},       {"territory", tally.territory},
          {"prisoners", tally.prisoners}, {"passStones", tally.pass_stones},
          {"refund", tally.refund},       {"compensation", tally.compensation},
          {"komi", tally.komi},           {"total", tally.total()}};
}

Json count_view(const GameState& state) {
  const Size size = state.position().size();
  const Score count = state.count();
  const std::vector<Point> dead = state.verdict().stones(Life::Dead);
  return {{"countedBy", count.counted_by == Scoring::Area ? "area" : "territory"},
          {"owners", grid_json(count.owners)},
          {"dead", points_json(dead, size)},
          {"groups", verdict_json(state.verdict(), size)["groups"]},
          {"sekiEyes", points_json(count.seki_eyes, size)},
          {"falseEyes", points_json(count.false_eyes, size)},
          {"openGround", points_json(open_ground(state.position().grid().without(dead)), size)},
          {"blackLead", count.black_lead()},
          {"markedByPlayers", points_json(state.marked_by_players(), size)},
          {"black", tally_view(count.tallies.black)},
          {"white", tally_view(count.tallies.white)}};
}

}  // namespace

Json game_view(const Game& game) {
  const GameState& state = game.state();
  const Size size = state.position().size();
  const std::optional<Result> result = state.result();
  const GameRecord& record = game.record();
  return {{"record", record_json(record)},
          {"setup", setup_json(record.setup)},
          {"seats", seats_view(record.setup.seats)},
          {"soloColour", optional_json(record.setup.only_one_here(), colour_json)},
          {"owesLink", state.owes_link()},
          {"isCountOffered", state.is_count_offered()},
          {"awaited", awaited_view(game)},
          {"offeringResignation", optional_json(state.offering_resignation(), colour_json)},
          {"mayResign", array_json(state.may_resign(), colour_json)},
          {"stonesToPlace", state.stones_to_place()},
          {"mayStop", state.may_stop()},
          {"wasStopRefused", state.was_stop_refused()},
          {"mayMarkGroups", state.may_mark_groups()},
          {"hasBegun", game.has_begun()},
          {"isFromPosition", record.setup.is_from_position()},
          {"isFreshFromPerson", game.is_fresh_from_person()},
          {"isUntouched",
           !game.has_begun() && record.help.empty() && !record.time_left.black && !record.time_left.white},
          {"resultCode", state.phase() == Phase::Over ? result_code(*result) : ""},
          {"position", position_json(state.position())},
          {"board", board_view(state.position())},
          {"phase", choice_json(state.phase(), kPhaseNames)},
          {"remark", remark_json(state.remark())},
          {"contested", points_json(state.contested(), size)},
          {"openBorders", points_json(state.open_borders(), size)},
          {"count", result && result->finish == Finish::Count ? count_view(state) : Json()},
          {"result", optional_json(result, result_json)},
          {"canUndo", game.can_undo()},
          {"canRedo", game.can_redo()},
          {"timeLeft", clocks_view(game)},
          {"timesAfterMoves", array_json(game.times().after_moves, time_left_json)},
          {"mayPause", game.may_pause()},
          {"runningClock", optional_json(game.running_clock(), colour_json)}};
}

}  // namespace ponnuki
