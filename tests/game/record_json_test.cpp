#include "game/record_json.h"

#include "game/games.h"
#include "rules/random.h"

namespace ponnuki::testing {
namespace {

// Every later release must open this.
const char* const kFirstVersion = R"({
  "version": 1,
  "setup": {"width": 3, "height": 3, "komi": 0.5, "handicap": 0, "ending": "markDead", "bots": {"white": "easy"},
            "black": [], "white": [], "first": "black", "toTheCount": false, "clockSeconds": 60},
  "events": [
    {"type": "move", "colour": "black", "point": 4},
    {"type": "move", "colour": "white", "point": 0, "remark": "openPoints"},
    {"type": "move", "colour": "black", "point": -1},
    {"type": "move", "colour": "white", "point": -1},
    {"type": "verdict", "verdict": {"openBorders": [], "groups": [
      {"colour": "black", "stones": [4], "life": "alive", "unsettled": false, "proven": false,
       "eyes": [[2, 5, 8]], "sharedLiberties": []},
      {"colour": "white", "stones": [0], "life": "dead", "unsettled": false, "proven": false,
       "eyes": [], "sharedLiberties": []}]}}],
  "undone": [{"type": "accept"}],
  "help": ["undo"],
  "secondsUsed": 12.5})";

std::string fault_with(const char* path, const Json& value) {
  Json json = Json::parse(kFirstVersion);
  json[Json::json_pointer(path)] = value;
  const auto game = read_game(json);
  if (game) return "none";
  const auto codes = std::to_array<std::string>({"newer", "bad field ", "bad set-up", "impossible event "});
  return codes.at(static_cast<std::size_t>(game.error().code)) + game.error().where;
}

TEST(RecordJson, OpensTheFirstVersionAndWritesItBackAsTheLatest) {
  Json json = Json::parse(kFirstVersion);
  const Game game = read_game(json).value();
  EXPECT_EQ(outcome(game), "B+8.5");
  EXPECT_EQ(game.clock(Colour::Black)->left().seconds, 47.5);
  EXPECT_FALSE(game.clock(Colour::White));
  json["version"] = kRecordVersion;
  json.merge_patch(Json::parse(R"({
    "setup": {"rules": "area", "freeHandicap": false, "coloursDrawn": false, "pairing": "chosen", "strictClock": true, "clockSeconds": null, "clocks": {"black":
      {"system": "absolute", "main": 60, "increment": 0, "period": 0, "periods": 0, "stones": 0}}},
    "secondsUsed": null, "timeLeft": {"black": {"seconds": 47.5, "count": 0}}})"));
  json["setup"]["clocks"]["white"] = json["timeLeft"]["white"] = json["setup"]["remote"] = nullptr;
  EXPECT_TRUE(record_json(game.record()) == json) << record_json(game.record()).dump();
}

TEST(RecordJson, NamesWhatIsWrong) {
  EXPECT_EQ(fault_with("/version", kRecordVersion + 1), "newer");
  EXPECT_EQ(fault_with("/setup/width", 26), "bad field width");
  EXPECT_EQ(fault_with("/setup/komi", "7.5"), "bad field komi");
  EXPECT_EQ(fault_with("/events", nullptr), "bad field events");
  EXPECT_EQ(fault_with("/setup/komi", 1001), "bad set-up");
  EXPECT_EQ(fault_with("/events/0/point", 9), "bad field point");
  EXPECT_EQ(fault_with("/events/1/point", 4), "impossible event 2");
  EXPECT_EQ(fault_with("/undone/0/type", "timeout"), "impossible event 6");
  EXPECT_EQ(read_game(Json::array()).error().where, "version");
}

TEST(RecordJson, NoFieldTakesAValueOfTheWrongKind) {
  const Json leaves = Json::parse(kFirstVersion).flatten();
  const Json oddities = Json::parse(R"([1e300, -1e300, [[[]]], {"a": 1}])");
  for (const auto& leaf : leaves.items()) {
    const bool takes_text = leaf.key() == "/help/0" || leaf.key() == "/setup/bots/white";
    EXPECT_EQ(fault_with(leaf.key().c_str(), "?") == "none", takes_text) << leaf.key();
    for (const Json& oddity : oddities)
      EXPECT_NE(fault_with(leaf.key().c_str(), oddity), "none") << leaf.key() << " " << oddity.dump();
  }
}

TEST(RecordJson, AFullRecordTakesNoMoveButCanEndAndReadsBack) {
  Game game = game_of(kOneDeadStone);
  play(game, "pass pass");
  ASSERT_TRUE(game.apply(judged(game, "B4")));
  const Toggled toggled{at(game.state().position(), "B4")};
  while (game.record().events.size() < kMaxEvents - 3) ASSERT_TRUE(game.apply(toggled));
  ASSERT_TRUE(game.apply(Disputed{}));
  play(game, "pass");
  Game stopped = game;
  play(stopped, "A5");
  EXPECT_EQ(stopped.play(Point::pass()).error(), Objection(OutOfPlace::RecordFull));

  play(game, "pass");
  ASSERT_TRUE(game.apply(judged(game, "B4")));
  ASSERT_TRUE(game.apply(Accepted{}));
  EXPECT_EQ(read_game(record_json(game.record())).value().state().phase(), Phase::Over);
}

void act_at_random(Game& game, Random& random) {
  const Position& position = game.state().position();
  const Point point = position.size().point_at(random.below(position.size().area()));
  const std::string vertex = vertex_name(point, position.size());
  const std::vector<Event> events{turn_at(game, vertex),
                                  turn_at(game, vertex),
                                  turn_at(game, "pass"),
                                  judged(game, vertex, random.percent(50)),
                                  Toggled{point},
                                  turn_at(game, vertex, Remark::OpenPoints),
                                  Stopped{},
                                  Disputed{},
                                  Accepted{}};
  if (random.percent(10)) {
    game.undo();
  } else if (random.percent(10)) {
    game.redo();
  } else {
    std::ignore = game.apply(events[random.below(static_cast<int>(events.size()))]);
  }
}

TEST(RecordJson, ARandomGameReadsBackAsItWasAtEveryStep) {
  const auto rule_sets =
      std::to_array<std::string_view>({"area", "japanese", "aga", "new-zealand", "capture-2"});
  for (int seed = 0; seed < 10; ++seed) {
    Random random(seed);
    Game game = game_of({.size = {4, 3},
                         .rules = rules_named(rule_sets[seed / 2]),
                         .handicap = seed % 3 == 0 ? 2 : 0,
                         .free_handicap = true,
                         .seats = {.white = {seed % 2 == 0 ? "" : "easy"}}});
    for (int step = 0; step < 80; ++step) {
      act_at_random(game, random);
      const Game read = read_game(record_json(game.record())).value();
      ASSERT_EQ(read.state().position().grid(), game.state().position().grid());
      ASSERT_EQ(read.state().phase(), game.state().phase());
      ASSERT_EQ(read.state().contested(), game.state().contested());
      ASSERT_EQ(outcome(read), outcome(game));
    }
  }
}

}  // namespace
}  // namespace ponnuki::testing
