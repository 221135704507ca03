#include <gmock/gmock.h>

#include "rules/random.h"
#include "sgf/explorer.h"
#include "sgf/markup.h"
#include "sgf/tree_layout.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

Explorer editor_of(std::string_view text, MainLine main_line = MainLine::Kept) {
  return Explorer(Record::read(text).value(), main_line);
}

// Without the root's header, and on one line.
std::string moves_of(const Explorer& explorer) {
  std::string text = write_sgf(explorer.record().tree());
  std::erase(text, '\n');
  return text.substr(text.find("CA[UTF-8]") + 9);
}

std::vector<std::string> values_of(const Record& record, std::string_view name) {
  const auto values = record.tree().values(GameTree::kRoot, name);
  return {values.begin(), values.end()};
}

TEST(Editing, AnyRunOfEditsIsUndoneAndRedoneExactly) {
  for (const MainLine main_line : {MainLine::Kept, MainLine::Fixed, MainLine::Free}) {
    Explorer explorer = editor_of("(;SZ[4];B[aa](;W[bb]C[why]TR[aa:bb](;B[cc])(;B[dd]))(;W[cc]))", main_line);
    const std::string game = explorer.bare_game();
    Random random(7);
    std::vector<std::string> states{moves_of(explorer)};
    NodeId node = GameTree::kRoot;
    for (int step = 0; step < 150; ++step) {
      const Point point = Point::at(random.below(4), random.below(4));
      const auto mark = [&](Record& record) {
        toggle_mark(record, node, PointMark{point, static_cast<PointMark::Shape>(random.below(5))});
        return node;
      };
      const int kind = random.below(8);
      const Edited edited = kind == 0   ? explorer.remove_variation(node)
                            : kind == 1 ? explorer.promote_variation(node)
                            : kind == 2 ? explorer.set_stone(node, point, static_cast<Cell>(random.below(3)))
                            : kind == 3 ? explorer.edit(node, mark)
                                        : explorer.play(node, point);
      if (moves_of(explorer) != states.back()) states.push_back(moves_of(explorer));
      const std::vector<NodeId> line = explorer.line_through(edited.value_or(node));
      ASSERT_THAT(line, ::testing::Contains(edited.value_or(node)));
      node = line[random.below(static_cast<int>(line.size()))];
    }
    EXPECT_EQ(explorer.bare_game() == game, main_line == MainLine::Fixed);
    ASSERT_GT(states.size(), 50);
    for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
      ASSERT_TRUE(explorer.record().tree().holds(explorer.undo().value()));
      ASSERT_EQ(moves_of(explorer), *state);
    }
    EXPECT_EQ(explorer.undo(), std::nullopt);
    while (explorer.redo()) {
    }
    EXPECT_EQ(moves_of(explorer), states.back());
  }
}

TEST(Editing, ANewEditEndsRedoAndFollowingAKnownMoveIsNoEdit) {
  Explorer explorer = editor_of("(;SZ[9];B[ee])");
  EXPECT_EQ(explorer.play(0, Point::at(4, 4)), 1U);
  EXPECT_FALSE(explorer.can_undo());
  explorer.play(0, Point::at(0, 0)).value();
  EXPECT_EQ(explorer.undo(), 0U);
  EXPECT_TRUE(explorer.can_redo());
  explorer.play(0, Point::at(1, 1)).value();
  EXPECT_FALSE(explorer.can_redo());
}

TEST(Editing, ALineWithAnIllegalMoveAddsNothing) {
  Explorer explorer = editor_of("(;SZ[9])");
  EXPECT_FALSE(explorer.play(0, std::array{Point::at(0, 0), Point::at(0, 0)}));
  EXPECT_EQ(moves_of(explorer), ")");
}

TEST(Editing, PromotingAMoveTriedAfterTheLastLengthensTheGame) {
  Explorer explorer = editor_of("(;SZ[9];B[ee])");
  explorer.promote_variation(explorer.play(1, Point::at(2, 2)).value()).value();
  EXPECT_EQ(moves_of(explorer), ";B[ee];W[cc])");
}

TEST(Editing, StonesAreSetUpInOneNodeThatSaysOnlyWhatDiffers) {
  Explorer explorer = editor_of("(;SZ[9];B[ee])", MainLine::Free);
  NodeId node = explorer.set_stone(1, Point::at(4, 4), Cell::Empty).value();
  for (const Cell cell : {Cell::Black, Cell::White})
    node = explorer.set_stone(node, Point::at(0, 0), cell).value();
  EXPECT_EQ(explorer.set_to_move(node, Colour::Black), node);
  EXPECT_EQ(moves_of(explorer), ";B[ee];AE[ee]PL[B]AW[aa])");
  explorer.set_stone(node, Point::at(1, 0), Cell::Black).value();
  EXPECT_EQ(explorer.set_stone(node, Point::at(0, 1), Cell::Black).error(),
            ExplorerRefusal(Refusal::Suicide));
}

TEST(Editing, AGamePlayedHereKeepsTheNamesThatWereGivenToIt) {
  Explorer explorer = editor_of("(;SZ[9]PB[Ana]BR[9k]GN[Club night]RE[B+R])");
  explorer.follow(Position(Size::square(9), explorer.record().komi()),
                  {.names = {"You", "Easy"}, .result = "W+1"});
  const GameInfo info = explorer.record().info();
  EXPECT_THAT((std::array{info.names.black, info.names.white, info.ranks.black, info.title, info.result}),
              ::testing::ElementsAre("Ana", "Easy", "9k", "Club night", "W+1"));
}

TEST(Editing, RenamingAPlayerLeavesTheOtherAndTheCommentsAlone) {
  Record record = Record::read(R"((;SZ[9]C[PW[You\]]PB[Easy]PW[You]))").value();
  record.rename_player("You", R"(A]\)");
  EXPECT_THAT(write_sgf(record.tree()), ::testing::HasSubstr(R"(C[PW[You\]]PB[Easy]PW[A\]\\])"));
  record.rename_player("Easy", "");
  EXPECT_TRUE(values_of(record, "PB").empty());
}

TEST(Markup, APointHasOneShapeAndWhatIsNotTouchedKeepsItsSpelling) {
  Record record = Record::read("(;SZ[9]TR[aa:ab][ee:ff][zz])").value();
  toggle_mark(record, 0, PointMark{Point::at(0, 0), PointMark::Shape::Square});
  EXPECT_THAT(values_of(record, "TR"), ::testing::ElementsAre("ab", "ee:ff", "zz"));
  EXPECT_THAT(values_of(record, "SQ"), ::testing::ElementsAre("aa"));
  toggle_mark(record, 0, PointMark{Point::at(0, 0), PointMark::Shape::Square});
  EXPECT_TRUE(values_of(record, "SQ").empty());
}

TEST(Markup, LabelsTakeTheNextFreeLetterOrAnyText) {
  Record record = Record::read("(;SZ[9]LB[aa:A][bb:C])").value();
  toggle_mark(record, 0, PointMark{Point::at(2, 2), PointMark::Shape::Label});
  toggle_mark(record, 0, PointMark{Point::at(0, 0), PointMark::Shape::Label, "a:]\\"});
  toggle_mark(record, 0, PointMark{Point::at(1, 1), PointMark::Shape::Label});
  EXPECT_THAT(values_of(record, "LB"), ::testing::ElementsAre("cc:B", R"(aa:a\:\]\\)"));
  EXPECT_EQ(point_marks(Record::read(write_sgf(record.tree())).value(), 0).back().label, "a:]\\");
}

TEST(Markup, ALineHasNoDirectionButAnArrowHas) {
  Record record = Record::read("(;SZ[9]LN[aa:bb]AR[aa:bb])").value();
  for (const bool is_arrow : {false, true})
    toggle_mark(record, 0, LineMark{Point::at(1, 1), Point::at(0, 0), is_arrow});
  EXPECT_TRUE(values_of(record, "LN").empty());
  EXPECT_THAT(values_of(record, "AR"), ::testing::ElementsAre("aa:bb", "bb:aa"));
}

TEST(Markup, DimmingHoldsUntilItIsCleared) {
  const Record record = Record::read("(;SZ[9]DD[aa:ab];B[ee];W[cc]DD[])").value();
  EXPECT_EQ(dimmed_points(record, 1).size(), 2);
  EXPECT_TRUE(dimmed_points(record, 2).empty());
}

TEST(Markup, AViewHoldsUntilItIsReplacedOrCleared) {
  const Record record =
      Record::read("(;SZ[3]VW[aa:cb][ac];B[aa](;W[bb]VW[];B[ab])(;W[ba]VW[aa:bc]))").value();
  const auto unseen = [&](NodeId node) { return sgf_points(points_out_of_view(record, node)); };
  EXPECT_THAT(unseen(1), ::testing::ElementsAre("bc", "cc"));
  EXPECT_TRUE(unseen(3).empty());
  EXPECT_THAT(unseen(4), ::testing::ElementsAre("ca", "cb", "cc"));
}

TEST(Markup, AViewMayBeTwoCornersAndOneOffTheBoardHidesNothing) {
  EXPECT_EQ(points_out_of_view(Record::read("(;FF[3]SZ[3]VW[aa][bb])").value(), 0).size(), 5);
  EXPECT_TRUE(points_out_of_view(Record::read("(;SZ[3]VW[zz])").value(), 0).empty());
}

TEST(Markup, DimmingIsEditedFromWhatANodeInherits) {
  Record record = Record::read("(;SZ[9]DD[aa];B[ee];W[cc])").value();
  const auto toggled = [&](int x) {
    toggle_mark(record, 1, Point::at(x, 0), Shading::Dimmed);
    const auto values = record.tree().values(1, "DD");
    return std::vector(values.begin(), values.end());
  };
  EXPECT_THAT(toggled(0), ::testing::ElementsAre(""));
  EXPECT_TRUE(dimmed_points(record, 2).empty());
  EXPECT_THAT(toggled(1), ::testing::ElementsAre("ba"));
  EXPECT_THAT(toggled(0), ::testing::ElementsAre("ba", "aa"));
  EXPECT_TRUE(toggled(1).empty());
  EXPECT_THAT(values_of(record, "DD"), ::testing::ElementsAre("aa"));
}

TEST(Markup, APointIsOneSidesTerritoryAndSelectingItReplacesItsShape) {
  Record record = Record::read("(;SZ[9]TB[aa:ab]TW[]TR[aa])").value();
  for (const Shading shading : {Shading::WhiteTerritory, Shading::Selected})
    toggle_mark(record, 0, Point::at(0, 0), shading);
  EXPECT_THAT(values_of(record, "TB"), ::testing::ElementsAre("ab"));
  EXPECT_THAT(values_of(record, "TW"), ::testing::ElementsAre("aa"));
  EXPECT_THAT(values_of(record, "SL"), ::testing::ElementsAre("aa"));
  EXPECT_TRUE(values_of(record, "TR").empty());
  toggle_mark(record, 0, PointMark{Point::at(0, 0), PointMark::Shape::Cross});
  EXPECT_TRUE(values_of(record, "SL").empty());
}

TEST(TreeLayout, LaterForksLieNearerAndRowsAreSharedWhereThereIsRoom) {
  // Nodes are numbered in the order of the text.
  const Record record =
      Record::read("(;SZ[9](;B[aa](;W[ab];B[ac];W[ad](;B[ae](;)(;W[af]))(;B[ba]))(;W[ca]))(;B[da]))").value();
  EXPECT_THAT(tree_rows(record.tree()), ::testing::ElementsAre(0, 0, 0, 0, 0, 0, -1, 1, 1, 1, 1));
}

TEST(TreeLayout, AVariationAtEveryMoveStartsRightUnderTheGame) {
  const Record record =
      Record::read(
          "(;SZ[9](;B[aa](;W[ab](;B[ac];W[ad])(;B[ba];W[bb]))(;W[ca];B[cb];W[cc]))(;B[da];W[db];B[dc]))")
          .value();
  EXPECT_THAT(tree_rows(record.tree()), ::testing::ElementsAre(0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 1, 2, 3));
}

TEST(TreeLayout, NoNodeLiesOnALinkThatComesDownItsColumn) {
  const Record record = Record::read("(;SZ[9](;B[aa](;W[ab])(;W[ac])(;W[ad])(;W[ae]))(;B[ba]))").value();
  EXPECT_THAT(tree_rows(record.tree()), ::testing::ElementsAre(0, 0, 0, 1, 2, 3, 3));
}

}  // namespace
}  // namespace ponnuki
