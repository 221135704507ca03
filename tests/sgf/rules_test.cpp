#include <gmock/gmock.h>

#include "rules/handicap.h"
#include "rules/score.h"
#include "sgf/explorer.h"
#include "sgf/writer.h"
#include "support/diagram.h"

namespace ponnuki::testing {

TEST(RecordRules, BringTheirUsualKomiAndReachEveryPosition) {
  const Position japanese = Line(Record::read("(;SZ[9]RU[JP];B[ee])").value()).position();
  EXPECT_EQ(japanese.rules(), rules_named("japanese"));
  EXPECT_EQ(japanese.komi(), 6.5);
  EXPECT_EQ(Record::read("(;RU[NZ])")->komi(), 7);
}

TEST(RecordRules, AreTheDefaultWhenMissingOrUnknown) {
  const Record silent = Record::read("(;SZ[9])").value();
  EXPECT_EQ(silent.rules(), Rules{});
  EXPECT_EQ(silent.unknown_rules(), "");
  const Record odd = Record::read("(;SZ[9]RU[Tibetan])").value();
  EXPECT_EQ(odd.rules(), Rules{});
  EXPECT_EQ(odd.unknown_rules(), "Tibetan");
}

TEST(RecordRules, SurviveBeingWritten) {
  for (const char* name : {"area", "japanese", "korean", "chinese", "chinese-ogs", "aga", "new-zealand",
                           "tromp-taylor", "capture-3"}) {
    const Record written(Position(Size::square(9), 3.75, rules_named(name)));
    const Record read = Record::read(write_sgf(written.tree())).value();
    EXPECT_EQ(read.rules(), rules_named(name)) << name;
    EXPECT_EQ(read.komi(), 3.75) << name;
  }
}

TEST(RecordRules, ChineseInOurUnversionedRecordsGivesNoCompensation) {
  const auto compensation = [](const std::string& program) {
    const Record record = Record::read("(;SZ[9]AP[" + program + "]RU[Chinese]HA[2]AB[cg][gc])").value();
    const Record again = Record::read(write_sgf(record.tree())).value();
    EXPECT_EQ(again.rules(), record.rules());
    return handicap_compensation(Line(record).position());
  };
  EXPECT_EQ(compensation("Ponnuki"), 0);
  EXPECT_EQ(compensation("Ponnuki:0.1.0"), 2);
  EXPECT_EQ(compensation("CGoban:3"), 2);
}

TEST(RecordRules, AreInTheBareGameButNotInItsUnversionedForm) {
  const Explorer explorer(Record::read("(;SZ[9]RU[Japanese]PB[Ana];B[ee])").value());
  EXPECT_EQ(Record::read(explorer.bare_game())->rules(), rules_named("japanese"));
  EXPECT_THAT(explorer.unversioned_bare_game(),
              ::testing::StartsWith("(;GM[1]FF[4]CA[UTF-8]AP[Ponnuki]SZ[9]RU[Chinese]KM[7.5]"));
}

}  // namespace ponnuki::testing
