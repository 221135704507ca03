#include "sgf/times.h"

#include <gtest/gtest.h>

#include "sgf/writer.h"

namespace ponnuki::testing {
namespace {

std::optional<TimeRules> time_rules_in(const std::string& root) {
  return stated_time_rules(Record::read("(;" + root + ")").value()).white;
}

TEST(SgfTimes, ReadsTheFormsThatServersWrite) {
  EXPECT_EQ(time_rules_in("TM[600]"), TimeRules{600});
  EXPECT_EQ(time_rules_in("TM[0]OT[5x30 byo-yomi]"), (TimeRules{.period_seconds = 30, .periods = 5}));
  EXPECT_EQ(time_rules_in("TM[60]OT[25/300 Canadian]"), (TimeRules{60, 300, 25}));
  EXPECT_EQ(time_rules_in("TM[120]OT[30 fischer]"),
            (TimeRules{.main_seconds = 120, .increment_seconds = 30}));
  EXPECT_EQ(time_rules_in("TM[0]OT[60 simple]"), (TimeRules{.period_seconds = 60, .periods = 1}));
  EXPECT_EQ(time_rules_in("TM[300]TC[3]TT[30]"), (TimeRules{300, 30, 0, 3}));
}

TEST(SgfTimes, ClaimsNothingThatItCannotRead) {
  for (const char* root : {"", "TM[0]", "TM[3h]", "TM[-5]", "TM[99999999]", "TM[60]OT[by agreement]",
                           "TM[60]OT[0x30 byo-yomi]", "TM[60]OT[5x byo-yomi]", "TM[60]OT[x]"}) {
    EXPECT_EQ(time_rules_in(root), std::nullopt) << root;
  }
}

TEST(SgfTimes, WritesEachMovesClockAndShowsItAtThatMove) {
  Record record = Record::read("(;SZ[9];B[ee]BL[1]OB[1];W[cc];B[gc])").value();
  const TimeRules rules{60, 30, 0, 5};
  set_times(record, {{rules, rules}, {TimeLeft{58.125}, TimeLeft{30, 4}, TimeLeft{7}}});
  std::string sgf = write_sgf(record.tree());
  std::erase(sgf, '\n');
  EXPECT_TRUE(sgf.contains("TM[60]OT[5x30 byo-yomi];B[ee]BL[58.125];W[cc]WL[30]OW[4];B[gc]BL[7]")) << sgf;
  EXPECT_EQ(clocks_at(record, 1).black, TimeLeft{58.125});
  EXPECT_EQ(clocks_at(record, 1).white, TimeLeft{60});
  EXPECT_EQ(clocks_at(record, 3).white, (TimeLeft{30, 4}));
}

TEST(SgfTimes, UnequalClocksReadBack) {
  const std::optional<TimeRules> canadian = TimeRules{60, 300, 25};
  const std::optional<TimeRules> fischer = TimeRules{.main_seconds = 90, .increment_seconds = 5};
  for (const auto& white : {canadian, fischer, std::optional<TimeRules>()}) {
    Record record(Position(Size::square(9)));
    const GameTimes times{.rules = {canadian, white}};
    set_times(record, times);
    EXPECT_EQ(stated_time_rules(Record::read(write_sgf(record.tree())).value()), times.rules);
  }
}

TEST(SgfTimes, ARecordWithoutTimesOnItsMovesShowsNoClock) {
  EXPECT_EQ(clocks_at(Record::read("(;TM[600];B[ee])").value(), 1).black, std::nullopt);
}

}  // namespace
}  // namespace ponnuki::testing
