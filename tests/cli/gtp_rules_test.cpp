#include <gmock/gmock.h>

#include "cli/gtp_transcript.h"

namespace ponnuki::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::EndsWith;
using ::testing::Not;

std::string reply_under(const std::string& rules, const std::string& commands) {
  return last_reply("kata-set-rules " + rules + ";" + commands,
                    {.bot = "easy", .network_file = PONNUKI_NETWORK_FILE});
}

// Black fills one column and White the next.
std::string two_walls(char black_column, int rows) {
  std::string moves;
  for (int row = 1; row <= rows; ++row) {
    moves += std::string("play b ") + black_column + std::to_string(row) + ";";
    moves += std::string("play w ") + static_cast<char>(black_column + 1) + std::to_string(row) + ";";
  }
  return moves;
}

constexpr auto kSendTwoReturnOne =
    "boardsize 5;play b b1;play w a2;play b c2;play w b2;play b d1;play w e5;play b a1;play w c1;play b b1";
constexpr auto kSuicideOfTwo = "boardsize 5;play b a3;play b b2;play b b1;play w a1;play w a2";
constexpr auto kSuicideOfOne = "boardsize 5;play b a2;play b b1;play w a1";

}  // namespace

TEST(GtpRules, JsonIsFilledInAsKataGoFillsItIn) {
  EXPECT_EQ(reply_under(R"({ "scoring": "TERRITORY" })", "kata-get-rules"),
            R"(= {"friendlyPassOk":false,"hasButton":false,"ko":"POSITIONAL","scoring":"TERRITORY",)"
            R"("suicide":true,"tax":"SEKI","whiteHandicapBonus":"0"})");
  EXPECT_THAT(reply_under(R"({"tax":"NONE","scoring":"TERRITORY"})", "kata-get-rules"),
              HasSubstr(R"("tax":"NONE")"));
}

TEST(GtpRules, OneRuleChangesAloneAndKgsChineseHasSuperko) {
  EXPECT_EQ(reply_under("chinese", "kata-set-rule ko positional;kata-get-rules"),
            reply_under("chinese-ogs", "kata-get-rules"));
  EXPECT_EQ(last_reply("kgs-rules chinese;kata-get-rules"), reply_under("chinese-ogs", "kata-get-rules"));
  EXPECT_EQ(last_reply("kgs-rules new_zealand;kata-get-rules"), reply_under("new-zealand", "kata-get-rules"));
}

TEST(GtpRules, RulesThatAreRefusedSayWhyAndChangeNothing) {
  const std::vector<std::pair<std::string, std::string>> failures{
      {"kata-set-rules go", "\"go\" is none of area, japanese"},
      {"kata-set-rules stone-scoring", "tax ALL"},
      {"kata-set-rules aga-button", "hasButton"},
      {R"(kata-set-rules {"ko":"SIMPLE","tax":"ALL"})", "tax ALL"},
      {R"(kata-set-rules {"hasButton":true})", "hasButton"},
      {R"(kata-set-rules {"komi":3})", "no rule called \"komi\""},
      {R"(kata-set-rules {"ko":)", "not valid JSON"},
      {R"(kata-set-rules {"ko":)" + std::string(30000, '[') + std::string(30000, ']') + "}",
       "a single value"},
      {"kata-set-rule ko super", "ko must be SIMPLE, POSITIONAL or SITUATIONAL, not \"super\""},
      {"kata-set-rule suicide", "its value is missing"},
      {"kgs-rules", "missing"},
  };
  for (const auto& [command, cause] : failures) {
    EXPECT_THAT(last_reply(command), ::testing::AllOf(StartsWith("? "), HasSubstr(cause)));
    EXPECT_EQ(last_reply("kgs-rules aga;" + command + ";kata-get-rules"),
              last_reply("kgs-rules aga;kata-get-rules"));
  }
}

TEST(GtpRules, RulesBringTheirKomiUnlessOneWasGiven) {
  EXPECT_EQ(last_reply("get_komi", {.bot = "easy", .rules = Rules::of(RuleSet::NewZealand)}), "= 7");
  EXPECT_EQ(last_reply("kata-set-rules japanese;boardsize 9;get_komi"), "= 6.5");
  EXPECT_EQ(last_reply("komi 7.5;kata-set-rules japanese;clear_board;get_komi"), "= 7.5");
}

TEST(GtpRules, PlayGoesByTheRulesInForce) {
  EXPECT_EQ(reply_under("aga", kSendTwoReturnOne), "= ");
  EXPECT_EQ(reply_under("japanese", kSendTwoReturnOne), "= ");
  EXPECT_THAT(reply_under("chinese-ogs", kSendTwoReturnOne), HasSubstr("repeats"));
  EXPECT_EQ(reply_under("new-zealand", std::string(kSuicideOfTwo) + ";captures b"), "= 2");
  EXPECT_THAT(reply_under("japanese", kSuicideOfTwo), HasSubstr("suicide"));
  EXPECT_THAT(reply_under("tromp-taylor", kSuicideOfOne), HasSubstr("suicide"));
}

TEST(GtpRules, PosingAsKataGoPlayIsAsLenientAsKataGos) {
  const gtp::Options posing{.bot = "easy", .pose = gtp::Pose::KataGo};
  EXPECT_EQ(last_reply(kSendTwoReturnOne, posing), "= ");
  EXPECT_EQ(last_reply(std::string(kSuicideOfTwo) + ";captures b", posing), "= 2");
  EXPECT_EQ(last_reply(std::string(kSuicideOfTwo) + ";undo;is_legal w a2", posing), "= 0");
  EXPECT_THAT(last_reply(kSuicideOfOne, posing), HasSubstr("suicide"));
}

TEST(GtpRules, AHandicapIsCompensatedAsEachRuleSetSays) {
  const std::string game = "boardsize 9;komi 0.5;set_free_handicap b2 b8 c4 c6;" + two_walls('e', 9);
  for (const auto& [rules, result] : {std::pair{"new-zealand", "= B+8.5"}, std::pair{"aga", "= B+5.5"},
                                      std::pair{"chinese", "= B+4.5"}, std::pair{"japanese", "= B+4.5"}}) {
    EXPECT_EQ(reply_under(rules, game + "final_score"), result) << rules;
  }
}

TEST(GtpRules, ADeadStoneIsAPrisonerOrElseCountsUntilABotTakesIt) {
  const std::string game = "boardsize 7;komi 0.5;play w b5;" + two_walls('d', 7);
  EXPECT_EQ(reply_under("japanese", game + "final_score"), "= B+7.5");
  EXPECT_EQ(reply_under("tromp-taylor", game + "final_status_list dead"), "= ");
  EXPECT_EQ(reply_under("tromp-taylor", game + "final_score"), "= W+15.5");
  std::string cleanup;
  for (int turn = 0; turn < 12; ++turn) cleanup += "play w pass;genmove b;";
  EXPECT_EQ(reply_under("tromp-taylor", game + cleanup + "captures b"), "= 1");
  EXPECT_EQ(reply_under("japanese", game + "play w pass;genmove b"), "= pass");
}

TEST(GtpRules, ALongCycleIsVoid) {
  // Three kos, one above the other.
  std::string game = "boardsize 4 9;";
  for (const char* stone :
       {"b b1", "b a2", "b b3", "w c1", "w d2", "w c3", "w b2", "b b4", "b a5", "b b6", "w c4",
        "w d5", "w c6", "b c5", "b b7", "b a8", "b b9", "w c7", "w d8", "w c9", "w b8"}) {
    game += std::string("play ") + stone + ";";
  }
  const std::string cycle = "play b c2;play w b5;play b c8;play w b2;play b c5;play w b8;";
  EXPECT_NE(reply_under("japanese", game + cycle + "final_score"), "= Void");
  EXPECT_EQ(reply_under("japanese", game + cycle + cycle + "final_score"), "= Void");
}

TEST(GtpRules, CaptureGoIsScoredOnlyOnceItIsOver) {
  const std::string game = "boardsize 5;play b a2;play w a1;";
  EXPECT_THAT(reply_under("capture-1", game + "final_score"), StartsWith("? cannot score"));
  EXPECT_EQ(last_reply(game + "genmove b;final_score", {.bot = "capture-3", .rules = Rules::capture_go(1)}),
            "= B+");
}

TEST(Gtp, BoardsizeTakesARectangleInBothOfKataGosForms) {
  EXPECT_EQ(last_reply("boardsize 3 2;all_legal b"), "= A2 B2 C2 A1 B1 C1");
  EXPECT_EQ(last_reply("boardsize 3:2;all_legal b"), "= A2 B2 C2 A1 B1 C1");
  EXPECT_THAT(last_reply("boardsize 3:"), StartsWith("? syntax error"));
  EXPECT_THAT(last_reply("boardsize 3 26"), StartsWith("? unacceptable size"));
}

TEST(Gtp, GenmoveAnalyzeReportsASearchAndPlaysWhateverTheBot) {
  for (const char* bot : {"master", "easy"}) {
    const gtp::Options options{.bot = bot, .budget = {.visits = 4}, .network_file = PONNUKI_NETWORK_FILE};
    const std::string reply = last_reply("boardsize 4;7 kata-genmove_analyze w", options);
    EXPECT_THAT(reply, ContainsRegex("^=7\ninfo move [^\n]* scoreLead [^\n]*\nplay [A-D][1-4]$"));
    EXPECT_THAT(reply, Not(HasSubstr("noResultValue")));
    EXPECT_THAT(last_reply("boardsize 4;kata-genmove_analyze w;list_stones w", options),
                EndsWith(reply.substr(reply.size() - 2)));
    EXPECT_THAT(last_reply("boardsize 4;lz-genmove_analyze allow b a1 1", options), EndsWith("\nplay A1"));
  }
}

TEST(Gtp, OnlySimpleKoHasAChanceOfNoResult) {
  const std::string analysis = "boardsize 4;kata-genmove_analyze maxmoves 1 noResultValue true";
  EXPECT_THAT(reply_under("area", analysis), HasSubstr(" noResultValue 0.000000 "));
  EXPECT_THAT(reply_under("japanese", analysis), ContainsRegex(" noResultValue 0\\.0*[1-9]"));
  EXPECT_THAT(reply_under("japanese", "boardsize 4;kata-raw-nn 0"), ContainsRegex("noResult 0\\.0*[1-9]"));
}

}  // namespace ponnuki::testing
