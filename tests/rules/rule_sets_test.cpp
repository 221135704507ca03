#include <gtest/gtest.h>

#include "rules/life.h"
#include "rules/rule_names.h"
#include "rules/score.h"
#include "support/diagram.h"

namespace ponnuki::testing {

TEST(RuleNames, EveryNameThatWeWriteReadsBack) {
  const Rules custom = Rules{.scoring = Scoring::Territory, .allows_suicide = true}.named();
  ASSERT_EQ(custom.name, RuleSet::Custom);
  std::vector<Rules> all{custom, Rules::capture_go(5)};
  for (int name = 0; name <= std::to_underlying(RuleSet::CaptureGo); ++name)
    all.push_back(Rules::of(static_cast<RuleSet>(name)));
  for (const Rules& rules : all) {
    EXPECT_EQ(parse_rules(rules_name(rules)), rules) << rules_name(rules);
    EXPECT_EQ(parse_rules(record_name(rules)), rules) << record_name(rules);
  }
}

TEST(RuleNames, AreReadAsServersSpellThem) {
  for (const auto& [written, name] :
       std::vector<std::pair<std::string, std::string>>{{"JAPANESE", "japanese"},
                                                        {"jp", "japanese"},
                                                        {"Japanese rules", "japanese"},
                                                        {"日本ルール", "japanese"},
                                                        {"中国规则", "chinese"},
                                                        {"NZ", "new-zealand"},
                                                        {" New Zealand ", "new-zealand"},
                                                        {"AGA", "aga"},
                                                        {"Tromp_Taylor", "tromp-taylor"},
                                                        {"koSIMPLEscoreTERRITORYtaxSEKIsui0", "japanese"}}) {
    EXPECT_EQ(parse_rules(written).transform(rules_name), name) << written;
  }
  for (const char* unknown : {"", "house", "capture-0", "capture-21", "koSIMPLEscoreAREAtaxALLsui0"})
    EXPECT_EQ(parse_rules(unknown), std::nullopt) << unknown;
}

TEST(KoRules, DifferOnABoardThatComesBackWithTheOtherSideToMove) {
  const auto allows_repeat = [](const char* rules) {
    Position position(Size::square(5), 0, rules_named(rules));
    play_all(position, "B1 A2 C2 B2 D1 E5 A1 C1");
    return position.is_legal({Colour::Black, at(position, "B1")});
  };
  EXPECT_FALSE(allows_repeat("area"));
  EXPECT_FALSE(allows_repeat("chinese-ogs"));
  EXPECT_TRUE(allows_repeat("aga"));
  EXPECT_TRUE(allows_repeat("japanese"));
}

TEST(KoRules, ATripleKoIsVoidUnderSimpleKoAndBarredUnderSuperko) {
  Position position = position_of(R"(
    . X O . . X O . . X O .
    X O . O X O . O X . X O
    . X O . . X O . . X O .)");
  const std::string cycle = "C2 K2 G2 B2 L2";
  for (const char* superko : {"area", "aga"}) {
    Position barred = under(superko, position);
    play_all(barred, cycle);
    EXPECT_EQ(barred.check({Colour::White, at(barred, "F2")}), std::unexpected(Refusal::Repetition));
  }
  position = under("japanese", position);
  play_all(position, "C2");
  EXPECT_EQ(position.check({Colour::White, at(position, "B2")}), std::unexpected(Refusal::Repetition));
  play_all(position, "K2 G2 B2 L2 F2 " + cycle);
  EXPECT_EQ(result_without_count(position), std::nullopt);
  play_all(position, "F2");
  EXPECT_EQ(result_without_count(position).transform([](const Result& it) { return result_code(it); }),
            "Void");
}

TEST(Suicide, OfSeveralStonesIsAllowedWhereTheRulesSaySo) {
  const Position corner = position_of(R"(
    X . O . O .
    O O O . . O)");
  const Move two_stones{Colour::Black, at(corner, "B2")};
  EXPECT_EQ(under("aga", corner).check(two_stones), std::unexpected(Refusal::Suicide));
  Position position = under("new-zealand", corner);
  EXPECT_EQ(position.check({Colour::Black, at(corner, "F2")}), std::unexpected(Refusal::Suicide));
  ASSERT_TRUE(position.play(two_stones));
  EXPECT_EQ(position.captures(Colour::White), 2);
  EXPECT_EQ(position.grid().all(Cell::Black).size(), 0);
}

TEST(Suicide, MayNotBringABoardBack) {
  Position position = under("tromp-taylor", position_of(R"(
    . . O .
    O O O .)"));
  play_all(position, "A2 pass");
  EXPECT_EQ(position.check({Colour::Black, at(position, "B2")}), std::unexpected(Refusal::Repetition));
}

TEST(Suicide, CanEmptyAnEyeThatWouldOtherwiseBeSafe) {
  const Grid grid = grid_of(R"(
    O O . X . X
    O O X X X X
    . X X X X X)");
  EXPECT_EQ(pass_alive_area(grid)[at(grid, "D3")], Cell::Black);
  EXPECT_EQ(pass_alive_area(grid, true)[at(grid, "D3")], Cell::Empty);
}

TEST(CaptureGo, IsWonByTheStonesAgreedOrByMoreStonesAfterTwoPasses) {
  const auto result_after = [](const char* rules, const char* moves) {
    Position position(Size::square(5), 0, rules_named(rules));
    play_all(position, moves);
    return result_without_count(position);
  };
  EXPECT_EQ(result_after("capture-1", "A2 A1"), std::nullopt);
  EXPECT_EQ(result_after("capture-1", "A2 A1 B1"), (Result{Finish::Capture, Colour::Black}));
  EXPECT_EQ(result_after("capture-2", "A2 A1 B1"), std::nullopt);
  EXPECT_EQ(result_after("capture-2", "A2 A1 B1 pass pass"), (Result{Finish::Capture, Colour::Black}));
  EXPECT_EQ(result_after("capture-2", "A2 pass pass"), Result{Finish::Capture});
}

}  // namespace ponnuki::testing
