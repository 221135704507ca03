#include "problems/proof.h"

#include <gmock/gmock.h>

#include "problems/border_gap.h"
#include "problems/problem_record.h"
#include "sgf/answer_tree.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

CatalogueEntry straight_three_entry() {
  return read_entry("0bced08f live 700 9 ...Xo/XXXXo/ooooo life daabbbcbdb o - 4 ba aa").value();
}

TEST(EntryProof, FailsForEachKindOfFalseClaim) {
  EXPECT_TRUE(prove_entry(straight_three_entry()));
  const auto fault_with = [](auto change) {
    CatalogueEntry entry = straight_three_entry();
    change(entry);
    return prove_entry(entry).error_or("none");
  };
  using ::testing::HasSubstr;
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.id = "00000000"; }), HasSubstr("id"));
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.theme = Theme::Ko; }), HasSubstr("goal"));
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.theme = Theme::Border; }), HasSubstr("border"));
  EXPECT_THAT(fault_with([](CatalogueEntry& entry) { entry.answers.push_back(entry.tempting); }),
              HasSubstr("the right moves are B9"));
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
  const CatalogueEntry entry = straight_three_entry();
  const AnswerTree book(solution_record(entry), GameTree::kRoot, Colour::Black);
  EXPECT_EQ(book.root().notes.comment, "Black to play and live.");
  EXPECT_EQ(book.find(entry.answers)->value, BookValue::Right);
  EXPECT_EQ(book.find({{entry.tempting, entry.answers.front()}})->value, BookValue::Wrong);
}

}  // namespace
}  // namespace ponnuki::testing
