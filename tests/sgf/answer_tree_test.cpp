#include "sgf/answer_tree.h"

#include <gtest/gtest.h>

#include "sgf/problem_file.h"
#include "sgf/sgf_values.h"

namespace ponnuki::testing {
namespace {

Record book_page(const std::string& rest) {
  return Record::read("(;SZ[9]AB[hh]AW[ii]" + rest + ")").value();
}

// What the book says after "aa bb ...": right, solved, wrong, unstated or absent.
std::string book_says(const std::string& variations, const std::string& moves) {
  const AnswerTree tree = answers_in(book_page(variations), Colour::Black);
  std::vector<Point> played;
  for (std::size_t i = 0; i < moves.size(); i += 3)
    played.push_back(parse_sgf_move(moves.substr(i, 2), Size::square(9)).value());
  const AnswerNode* node = tree.find(played);
  if (node == nullptr) return "absent";
  if (node->is_solved) return "solved";
  return std::array{"unstated", "right", "wrong"}.at(static_cast<std::size_t>(node->value));
}

TEST(AnswerTree, WhereRightLinesAreNamedTheOthersAreWrong) {
  for (const std::string mark : {"C[RIGHT]", "C[Well done.RIGHT]", "C[Correct!]", "C[ also correct]", "C[+]",
                                 "N[正解图]", "C[정답]", "TE[1]"}) {
    const std::string book = "(;B[aa];W[bb])(;B[bb];W[aa](;B[dd])(;B[cc]" + mark + "))";
    EXPECT_EQ(book_says(book, "aa"), "wrong") << mark;
    EXPECT_EQ(book_says(book, "bb"), "right") << mark;
    EXPECT_EQ(book_says(book, "bb aa dd"), "wrong") << mark;
    EXPECT_EQ(book_says(book, "bb aa cc"), "solved") << mark;
  }
}

TEST(AnswerTree, WhereOnlyWrongLinesAreNamedTheOthersAreRight) {
  for (const std::string mark :
       {"WV[]", "BM[1]", "C[Incorrect]", "C[Wrong: the correct move is A]", "N[失敗]"}) {
    const std::string book = "(;B[aa]" + mark + ";W[bb])(;B[bb])";
    EXPECT_EQ(book_says(book, "aa"), "wrong") << mark;
    EXPECT_EQ(book_says(book, "bb"), "solved") << mark;
  }
}

TEST(AnswerTree, WithNoMarksTheMainLineIsRightAgainstEveryReply) {
  const std::string book =
      "(;B[aa](;W[bb];B[cc])(;W[cc];B[bb]))(;B[bb]C[Right side. UPRIGHT. A correction.])";
  EXPECT_EQ(book_says(book, "aa"), "right");
  EXPECT_EQ(book_says(book, "aa cc bb"), "solved");
  EXPECT_EQ(book_says(book, "bb"), "unstated");
  EXPECT_EQ(book_says(book, "dd"), "absent");
}

TEST(AnswerTree, JoinsDiagramsThatBeginAlikeAndAreTitledAtTheirStart) {
  const std::string book = "(;N[失败];B[aa];W[bb];B[dd];W[cc])(;B[aa]N[正解];W[bb];B[cc])";
  EXPECT_EQ(book_says(book, "aa"), "right");
  EXPECT_EQ(book_says(book, "aa bb dd"), "wrong");
  EXPECT_EQ(book_says(book, "aa bb cc"), "solved");
}

TEST(AnswerTree, MovesAfterTheWordCorrectOnlyShowWhy) {
  EXPECT_EQ(book_says(";B[aa];W[bb];B[cc]C[Correct];W[dd];B[ee]", "aa bb cc"), "solved");
  EXPECT_EQ(book_says(";B[aa];W[bb];B[cc]C[Correct so far];W[dd];B[ee]C[Correct]", "aa bb cc"), "right");
}

TEST(AnswerTree, EndsALineThatStopsTakingTurns) {
  EXPECT_EQ(book_says(";B[aa];B[bb]", "aa"), "solved");
  EXPECT_EQ(book_says(";B[aa];AE[aa];W[bb]", "aa bb"), "absent");
  EXPECT_EQ(book_says(";B[aa];W[zz]", "aa"), "solved");
}

TEST(AnswerTree, KeepsCommentsAndMarksButNotKeywords) {
  const AnswerTree tree = answers_in(
      book_page("C[Black to kill]TR[ii]LB[aa:A];B[aa]C[CHOICE The eye is false. RIGHT]"), Colour::Black);
  EXPECT_EQ(tree.root().notes.comment, "Black to kill");
  ASSERT_EQ(tree.root().notes.marks.size(), 2);
  EXPECT_EQ(tree.root().notes.marks.back().label, "A");
  EXPECT_EQ(tree.continuation(tree.root())->notes.comment, "The eye is false.");
}

TEST(ProblemFile, TellsProblemsFromPositionsAndGames) {
  EXPECT_EQ(problem_likeness(book_page(";B[aa]C[RIGHT]")), ProblemLikeness::Problem);
  EXPECT_EQ(problem_likeness(book_page("C[White to live.]")), ProblemLikeness::Problem);
  EXPECT_EQ(problem_likeness(book_page(";B[aa]")), ProblemLikeness::Position);
  EXPECT_EQ(problem_likeness(book_page("RE[B+R];B[aa]")), ProblemLikeness::None);
  EXPECT_EQ(problem_likeness(Record::read("(;SZ[9]HA[2]AB[cc][gg];W[ee]C[Correct])").value()),
            ProblemLikeness::None);
}

TEST(ProblemFile, ABookIsMostlyProblemsAndMoreThanOneBarePosition) {
  constexpr auto kGame = ProblemLikeness::None;
  constexpr auto kBare = ProblemLikeness::Position;
  EXPECT_TRUE(is_problem_book(std::array{ProblemLikeness::Problem}));
  EXPECT_TRUE(is_problem_book(std::array{kGame, kBare, kBare}));
  EXPECT_FALSE(is_problem_book(std::array{kBare}));
  EXPECT_FALSE(is_problem_book(std::array{kGame, kGame, ProblemLikeness::Problem}));
  EXPECT_FALSE(is_problem_book({}));
}

}  // namespace
}  // namespace ponnuki::testing
