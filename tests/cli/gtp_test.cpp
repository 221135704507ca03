#include <gmock/gmock.h>

#include "cli/gtp_transcript.h"

namespace ponnuki::testing {

TEST(Gtp, EchoesIdsAndIgnoresCommentsBlankLinesAndControlCharacters) {
  EXPECT_EQ(transcript("# hello\r\n\n  \t\n7\tna\x01me # who?\r\n8 nonsense\nprotocol_version"),
            "=7 Ponnuki\n\n?8 unknown command: \"nonsense\"\n\n= 2\n\n");
}

TEST(Gtp, StopsAtQuit) {
  EXPECT_EQ(transcript("quit\nname\n"), "= \n\n");
}

TEST(Gtp, ABadCommandNamesItsCauseAndChangesNothing) {
  const std::string setup = "boardsize 9;komi 6;play b e5;play b a2;play b b1;";
  const std::vector<std::pair<std::string, std::string>> failures{
      {"play w e5", "? illegal move: E5 is occupied"},
      {"play w a1", "? illegal move: A1 is suicide"},
      {"play w k1", "? illegal move: vertex \"k1\" is off the 9x9 board"},
      {"play w i3", "? syntax error: a vertex must be in a column other than I"},
      {"play red c3", "? syntax error: a colour must be black or white"},
      {"play w", "? syntax error: a vertex is missing"},
      {"play w c3 c4", "? syntax error: too many arguments"},
      {"boardsize 26", "? unacceptable size"},
      {"boardsize 1", "? unacceptable size"},
      {"boardsize 9.5", "? syntax error: the size must be a whole number"},
      {"rectangular_boardsize 9 0", "? unacceptable size"},
      {"komi nan", "? syntax error: komi must be a number"},
      {"komi 6,5", "? syntax error: komi must be a number"},
      {"fixed_handicap 2", "? board not empty"},
      {"time_settings -1 0 0", "? syntax error: the main time must be 0 or more"},
      {"play w c3 " + std::string(gtp::kMaxLineBytes, ' '), "? line too long"},
  };
  for (const auto& [command, reply] : failures) {
    EXPECT_THAT(last_reply(setup + command), StartsWith(reply));
    EXPECT_EQ(last_reply(setup + command + ";showboard"), last_reply(setup + "showboard"));
    EXPECT_EQ(last_reply(setup + command + ";get_komi"), "= 6");
  }
}

TEST(Gtp, UndoCountsPassesAndStopsAtTheHandicap) {
  EXPECT_EQ(last_reply("boardsize 9;play b e5;play w pass;undo;list_stones black"), "= E5");
  EXPECT_THAT(last_reply("boardsize 9;fixed_handicap 2;play w e5;undo;undo"), StartsWith("? cannot undo"));
}

TEST(Gtp, RefusesARepetitionWhoeverWasToMove) {
  EXPECT_EQ(last_reply("boardsize 5;play b b1;play w a2;play b c2;play w b2;play b d1;play w e5;play b "
                       "a1;play w c1;play b b1"),
            "? illegal move: B1 repeats an earlier position");
}

TEST(Gtp, PlacesHandicaps) {
  EXPECT_EQ(last_reply("boardsize 13;fixed_handicap 3"), "= D4 K10 D10");
  EXPECT_EQ(std::ranges::count(last_reply("place_free_handicap 12"), ' '), 12);
  EXPECT_THAT(last_reply("boardsize 2;place_free_handicap 3"), StartsWith("= "));
  EXPECT_THAT(last_reply("boardsize 7;fixed_handicap 5"), StartsWith("? invalid number of stones"));
  EXPECT_THAT(last_reply("set_free_handicap d4 D4"), StartsWith("? bad vertex list"));
}

TEST(Gtp, EitherColourMayGenerateAndRegGenmoveLeavesTheBoardAlone) {
  EXPECT_EQ(
      std::ranges::count(last_reply("boardsize 9;genmove w;genmove w;reg_genmove w;list_stones white"), ' '),
      2);
}

TEST(Gtp, ASeedRepeatsAGame) {
  const std::string game = "boardsize 7\ngenmove b\ngenmove w\ngenmove b\n";
  const gtp::Options options{.bot = "hard", .seed = 5, .budget = {.visits = 50}};
  EXPECT_EQ(transcript(game, options), transcript(game, options));
}

TEST(Gtp, ListsDeadStonesAndScoresThemForTheOtherSide) {
  std::string game = "boardsize 7;play w b5;";
  for (char row = '1'; row <= '7'; ++row) game += std::string("play b d") + row + ";play w e" + row + ";";
  const auto reply = [&](const std::string& command) {
    return last_reply(game + command, {.network_file = PONNUKI_NETWORK_FILE});
  };
  EXPECT_EQ(reply("final_status_list dead"), "= B5");
  EXPECT_EQ(reply("final_status_list alive"), "= D7 D6 D5 D4 D3 D2 D1\nE7 E6 E5 E4 E3 E2 E1");
  EXPECT_EQ(reply("komi 0.5;final_score"), "= B+6.5");
  EXPECT_EQ(reply("komi 7;final_score"), "= 0");
  EXPECT_THAT(reply("final_status_list lost"), StartsWith("? syntax error"));
}

TEST(Gtp, AMissingNetworkIsNamedAtTheStart) {
  std::istringstream in;
  std::ostringstream out;
  EXPECT_THAT(gtp::run({.network_file = "absent.bin.gz"}, in, out).error(), HasSubstr("absent.bin.gz"));
}

TEST(Gtp, RawNetworkOutputIsFromWhitesSide) {
  const std::string reply = last_reply("boardsize 9;komi 7;play b e5;play w c4;kata-raw-nn 0",
                                       {.network_file = PONNUKI_NETWORK_FILE});
  EXPECT_THAT(reply, HasSubstr("whiteWin 0.52"));
  EXPECT_THAT(reply, HasSubstr(" NAN "));
}

}  // namespace ponnuki::testing
