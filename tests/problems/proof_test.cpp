#include "problems/proof.h"

#include <gmock/gmock.h>

#include "problems/border_gap.h"
#include "problems/fight_play.h"
#include "problems/problem_record.h"
#include "sgf/answer_tree.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

CatalogueEntry corner_entry() {
  return read_entry("cf99b65f live 590 13 ..Xoo/...Xo/.XXXo/ooooo life dbccbcdc o - 4 bb ab").value();
}

TEST(EntryProof, FailsForEachKindOfFalseClaim) {
  EXPECT_TRUE(prove_entry(corner_entry()));
  const auto fault_with = [](auto change) {
    CatalogueEntry entry = corner_entry();
    change(entry);
    return prove_entry(entry).error_or("none");
  };
  using ::testing::HasSubstr;
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.id = "00000000"; }), HasSubstr("id"));
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.theme = Theme::Ko; }), HasSubstr("goal"));
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.theme = Theme::Border; }), HasSubstr("border"));
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.answers.push_back(entry.tempting); }),
              HasSubstr("the right moves are B12"));
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.tempting = entry.answers.front(); }),
              HasSubstr("tempting"));
}

TEST(BorderGap, IsClosedByTheMovesThatMakeTerritory) {
  const Grid grid = grid_of(R"(
      . . . X O . .
      . . . X O . .
      . . . . O . .
      . . . X O . .
      . . . X O . .)");
  EXPECT_EQ(names(grid, moves_that_close_a_border(grid)), "C3 D3");
}

TEST(ProblemRecord, ReadsBackAsABookWithItsRightAndWrongLines) {
  const CatalogueEntry entry = corner_entry();
  const AnswerTree book(solution_record(entry), GameTree::kRoot, Colour::Black);
  EXPECT_EQ(book.root().notes.comment, "Black to play and live.");
  const auto valued = [](BookValue value) {
    return ::testing::Pointee(::testing::Field(&AnswerNode::value, value));
  };
  EXPECT_THAT(book.find(entry.answers), valued(BookValue::Right));
  const Point refutation = at(position_after(entry.problem, {}).value(), "B13");
  EXPECT_THAT(book.find({{entry.tempting, refutation}}), valued(BookValue::Wrong));
}

}  // namespace
}  // namespace ponnuki::testing
