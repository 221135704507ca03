#include "game/letter.h"

#include <algorithm>
#include <tuple>

#include "game/record_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// A letter for each group: Life's three values, and then the same where the group is unsettled.
constexpr std::string_view kFateLetters = "adsADS";
constexpr std::size_t kLives = 3;

// Black's and then White's, each in the order of their first stones.
std::vector<std::vector<Point>> chains_of(const Grid& grid) {
  std::vector<std::vector<Point>> chains = grid.components(Cell::Black);
  std::ranges::move(grid.components(Cell::White), std::back_inserter(chains));
  return chains;
}

// The board gives the stones, so it is enough to say which group each chain is in.
Json short_verdict_json(const Verdict& verdict, const Grid& grid) {
  std::vector<const GroupVerdict*> met;
  std::string fates;
  Json chains = Json::array();
  for (const std::vector<Point>& chain : chains_of(grid)) {
    const GroupVerdict& group = *std::ranges::find_if(verdict.groups, [&](const GroupVerdict& each) {
      return std::ranges::contains(each.stones, chain.front());
    });
    chains.push_back(std::ranges::find(met, &group) - met.begin());
    if (std::ranges::contains(met, &group)) continue;
    met.push_back(&group);
    fates += kFateLetters[static_cast<std::size_t>(group.life) + (group.unsettled ? kLives : 0)];
  }
  return {
      {"fates", fates}, {"chains", chains}, {"openBorders", points_json(verdict.open_borders, grid.size())}};
}

Verdict read_short_verdict(const JsonReader& in, const Grid& grid) {
  Verdict verdict{.open_borders = read_points(in["openBorders"], grid.size())};
  for (const char letter : in["fates"].text(kMaxArea)) {
    const std::size_t fate = kFateLetters.find(letter);
    if (fate == std::string_view::npos) in.reject();
    verdict.groups.push_back({.life = static_cast<Life>(fate % kLives), .unsettled = fate >= kLives});
  }
  const std::vector<std::vector<Point>> chains = chains_of(grid);
  const std::vector<JsonReader> places = in["chains"].items(kMaxArea);
  if (places.size() != chains.size()) in.reject();
  for (std::size_t i = 0; i < std::min(places.size(), chains.size()) && !verdict.groups.empty(); ++i) {
    GroupVerdict& group = verdict.groups[places[i].integer(0, static_cast<int>(verdict.groups.size()) - 1)];
    group.colour = colour_of(grid[chains[i].front()]);
    std::ranges::copy(chains[i], std::back_inserter(group.stones));
  }
  if (std::ranges::any_of(verdict.groups, [](const GroupVerdict& group) { return group.stones.empty(); }))
    in.reject();
  return verdict;
}

GameState first_state(const Setup& setup) {
  return {setup, starting_position(setup).value()};
}

// A move is a number: 0 for a pass, and the points from 1. The turn gives its colour.
Json short_events_json(const GameRecord& record) {
  const Size size = record.setup.size;
  GameState state = first_state(record.setup);
  return array_json(record.events, [&](const Event& event) {
    Json json = event_json(event, size);
    if (std::holds_alternative<Played>(event)) json = json["point"].get<int>() + 1;
    if (const auto* judged = std::get_if<Judged>(&event))
      json = short_verdict_json(judged->verdict, state.position().grid());
    std::ignore = state.apply(event);
    return json;
  });
}

Event read_short_event(const JsonReader& in, const Position& position) {
  const Size size = position.size();
  if (in.json().is_number()) {
    const int number = in.integer(0, size.area());
    return Played{{position.to_move(), number == 0 ? Point::pass() : size.point_at(number - 1)}};
  }
  if (in["fates"].is_present()) return Judged{read_short_verdict(in, position.grid())};
  Event event = read_event(in, size);
  if (std::holds_alternative<Played>(event) || std::holds_alternative<Judged>(event)) in.reject();
  return event;
}

// All that a letter says of its set-up. `remote` is the other friend's colour.
Setup terms_of(const Setup& setup, Colour remote) {
  return {.size = setup.size,
          .rules = setup.rules,
          .komi = setup.komi,
          .handicap = setup.handicap,
          .free_handicap = setup.free_handicap,
          .ending = setup.ending,
          .remote = remote};
}

}  // namespace

Json letter_json(const Game& game) {
  const Json whole = setup_json(game.record().setup);
  Json letter = {{"events", short_events_json(game.record())}};
  for (const char* field :
       {"width", "height", "rules", "komi", "handicap", "freeHandicap", "ending", "remote"})
    letter[field] = whole[field];
  return letter;
}

std::optional<Game> read_letter(const Json& letter) {
  BadField bad_field;
  const JsonReader in(letter, bad_field);
  GameRecord record{.setup = terms_of(read_setup(in), opponent(read_colour(in["remote"])))};
  if (bad_field || !Game::start(record.setup)) return std::nullopt;
  GameState state = first_state(record.setup);
  for (const JsonReader& item : in["events"].items(kMaxEvents)) {
    record.events.push_back(read_short_event(item, state.position()));
    if (bad_field || !state.apply(record.events.back())) return std::nullopt;
  }
  if (bad_field) return std::nullopt;
  return Game::replay(std::move(record)).value();
}

Receipt receive(const Game& own, const Game& sent) {
  const Setup& setup = own.record().setup;
  const Setup& theirs = sent.record().setup;
  const auto has_terms = [&](Colour remote) {
    return setup.remote == remote && terms_of(setup, remote) == terms_of(theirs, remote);
  };
  const Colour sender = theirs.remote.value();
  if (has_terms(opponent(sender))) return {Receipt::News::OwnLetter, own.record()};
  if (!has_terms(sender)) return {Receipt::News::Changed, sent.record()};

  // A move that was sent and then taken back has still been answered.
  Game redone = own;
  while (redone.can_redo()) redone.redo();
  const Json here = short_events_json(redone.record());
  const Json there = short_events_json(sent.record());
  const auto shared = static_cast<std::size_t>(
      std::mismatch(here.begin(), here.end(), there.begin(), there.end()).first - here.begin());
  if (shared == there.size()) return {Receipt::News::Nothing, own.record()};

  GameRecord merged = redone.record();
  merged.events.resize(shared);
  GameState state = Game::replay(merged).value().state();
  Receipt changed{Receipt::News::Changed, sent.record(), state.position().move_count()};
  if (shared < own.record().events.size()) return changed;
  bool was_disputed = false;
  for (const Event& event : std::span(sent.record().events).subspan(shared)) {
    if (state.awaited() != Awaited::FriendsLink || !state.apply(event)) return changed;
    merged.events.push_back(event);
    was_disputed |= std::holds_alternative<Disputed>(event);
  }
  return {Receipt::News::Continues, std::move(merged), std::nullopt, was_disputed};
}

}  // namespace ponnuki
