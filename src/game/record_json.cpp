#include "game/record_json.h"

#include <limits>

#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kRemarkNames = std::to_array<std::string_view>(
    {"none", "offersResignation", "openPoints", "unsettledStones", "captureDeadStones"});
constexpr auto kPairingNames = std::to_array<std::string_view>({"chosen", "matched", "evened"});

// In the order of Event's alternatives.
enum class EventType { Move, Verdict, Toggle, Dispute, Accept, Resign, Timeout, Decline, Stop };
constexpr auto kEventNames = std::to_array<std::string_view>(
    {"move", "verdict", "toggle", "dispute", "accept", "resign", "timeout", "decline", "stop"});
static_assert(kEventNames.size() == std::variant_size_v<Event>);

constexpr std::size_t kMaxHelpKinds = 32;

std::vector<Event> read_events(const JsonReader& in, Size size, std::size_t most) {
  std::vector<Event> events;
  for (const JsonReader& item : in.items(most)) events.push_back(read_event(item, size));
  return events;
}

// Versions 1 and 2 have only the levels' clock: `clockSeconds` for the person, less `secondsUsed`.
void read_levels_clock(const JsonReader& in, GameRecord& record) {
  const JsonReader allowed = in["setup"]["clockSeconds"];
  const double seconds = allowed.is_present() ? allowed.number(1, kMaxClockSeconds) : 0;
  const double used = in["secondsUsed"].number(0, seconds);
  if (!allowed.is_present()) return;
  record.setup.strict_clock = true;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    if (!record.setup.is_person(colour)) continue;
    record.setup.clocks[colour] = {.main_seconds = seconds};
    if (used > 0) record.time_left[colour] = {.seconds = seconds - used};
  }
}

}  // namespace

Seats read_seats(const JsonReader& in) {
  const auto seat = [](const JsonReader& bot) {
    return Seat{bot.is_present() ? bot.text(kMaxNameBytes) : ""};
  };
  return {seat(in["bots"]["black"]), seat(in["bots"]["white"])};
}

Json setup_json(const Setup& setup) {
  Json bots = Json::object();
  if (!setup.is_person(Colour::Black)) bots["black"] = setup.seats.black.bot;
  if (!setup.is_person(Colour::White)) bots["white"] = setup.seats.white.bot;
  return {{"width", setup.size.width},
          {"height", setup.size.height},
          {"rules", rules_json(setup.rules)},
          {"komi", setup.komi},
          {"handicap", setup.handicap},
          {"freeHandicap", setup.free_handicap},
          {"ending", ending_json(setup.ending)},
          {"bots", bots},
          {"remote", optional_json(setup.remote, colour_json)},
          {"coloursDrawn", setup.colours_drawn},
          {"pairing", choice_json(setup.pairing, kPairingNames)},
          {"black", points_json(setup.stones.black, setup.size)},
          {"white", points_json(setup.stones.white, setup.size)},
          {"first", colour_json(setup.first)},
          {"toTheCount", setup.to_the_count},
          {"clocks", clocks_json(setup.clocks)},
          {"strictClock", setup.strict_clock}};
}

Setup read_setup(const JsonReader& in) {
  Setup setup{.size = read_size(in), .rules = read_rules(in["rules"]), .seats = read_seats(in)};
  if (in["remote"].is_present()) setup.remote = read_colour(in["remote"]);
  if (in["coloursDrawn"].is_present()) setup.colours_drawn = in["coloursDrawn"].flag();
  if (in["pairing"].is_present()) setup.pairing = in["pairing"].choice<Pairing>(kPairingNames);
  if (in["handicap"].is_present()) setup.handicap = in["handicap"].integer(0, kMaxArea);
  if (in["freeHandicap"].is_present()) setup.free_handicap = in["freeHandicap"].flag();
  // starting_position() judges the komi, so that all its faults are reported alike.
  constexpr double kAny = std::numeric_limits<double>::max();
  setup.komi =
      in["komi"].is_present() ? in["komi"].number(-kAny, kAny) : setup.rules.usual_komi(setup.handicap);
  setup.ending = in["ending"].is_present() ? read_ending(in["ending"]) : setup.rules.usual_ending();
  for (const auto& [colour, key] : {std::pair{Colour::Black, "black"}, std::pair{Colour::White, "white"}}) {
    if (in[key].is_present()) setup.stones[colour] = read_points(in[key], setup.size);
  }
  if (in["first"].is_present()) setup.first = read_colour(in["first"]);
  if (in["toTheCount"].is_present()) setup.to_the_count = in["toTheCount"].flag();
  setup.clocks = read_clocks(in["clocks"]);
  if (in["strictClock"].is_present()) setup.strict_clock = in["strictClock"].flag();
  return setup;
}

Json remark_json(Remark remark) {
  return choice_json(remark, kRemarkNames);
}

Json event_json(const Event& event, Size size) {
  Json json;
  if (const auto* played = std::get_if<Played>(&event)) {
    json = move_json(played->move, size);
    if (played->remark != Remark::None) json["remark"] = remark_json(played->remark);
    if (played->time_left) json["timeLeft"] = time_left_json(played->time_left);
  } else if (const auto* judged = std::get_if<Judged>(&event)) {
    json["verdict"] = verdict_json(judged->verdict, size);
  } else if (const auto* toggled = std::get_if<Toggled>(&event)) {
    json["point"] = point_json(toggled->stone, size);
  } else if (const auto* resigned = std::get_if<Resigned>(&event)) {
    json["colour"] = colour_json(resigned->colour);
  }
  json["type"] = kEventNames[event.index()];
  return json;
}

Event read_event(const JsonReader& in, Size size) {
  switch (in["type"].choice<EventType>(kEventNames)) {
    case EventType::Move:
      return Played{read_move(in, size),
                    in["remark"].is_present() ? in["remark"].choice<Remark>(kRemarkNames) : Remark::None,
                    read_time_left(in["timeLeft"])};
    case EventType::Verdict:
      return Judged{read_verdict(in["verdict"], size)};
    case EventType::Toggle:
      return Toggled{read_point(in["point"], size)};
    case EventType::Dispute:
      return Disputed{};
    case EventType::Accept:
      return Accepted{};
    case EventType::Resign:
      return Resigned{read_colour(in["colour"])};
    case EventType::Decline:
      return Declined{};
    case EventType::Stop:
      return Stopped{};
    case EventType::Timeout:
      break;
  }
  return TimedOut{};
}

Json record_json(const GameRecord& record) {
  const auto write = [&](const Event& event) { return event_json(event, record.setup.size); };
  return {{"version", kRecordVersion},
          {"setup", setup_json(record.setup)},
          {"events", array_json(record.events, write)},
          {"undone", array_json(record.undone, write)},
          {"help", record.help},
          {"timeLeft", times_left_json(record.time_left)}};
}

std::expected<Game, RecordFault> read_game(const Json& json) {
  BadField bad_field;
  const JsonReader in(json, bad_field);
  const int version = in["version"].integer(1, std::numeric_limits<int>::max());
  if (version > kRecordVersion) return std::unexpected(RecordFault{RecordFault::Code::Newer});
  GameRecord record{.setup = read_setup(in["setup"])};
  constexpr std::size_t kRoom = kMaxEvents + kMaxClosingEvents;
  record.events = read_events(in["events"], record.setup.size, kRoom);
  record.undone = read_events(in["undone"], record.setup.size, kRoom - record.events.size());
  for (const JsonReader& kind : in["help"].items(kMaxHelpKinds)) {
    record.help.push_back(kind.text(kMaxNameBytes));
  }
  if (version >= 3) {
    record.time_left = {read_time_left(in["timeLeft"]["black"]), read_time_left(in["timeLeft"]["white"])};
  } else {
    read_levels_clock(in, record);
  }
  if (bad_field) return std::unexpected(RecordFault{RecordFault::Code::BadField, *bad_field});
  return Game::replay(std::move(record)).transform_error([](const ReplayFault& fault) {
    const auto* event = std::get_if<ImpossibleEvent>(&fault);
    return event != nullptr ? RecordFault{RecordFault::Code::ImpossibleEvent, std::to_string(event->number)}
                            : RecordFault{RecordFault::Code::BadSetup};
  });
}

}  // namespace ponnuki
