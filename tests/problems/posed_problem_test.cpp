#include "problems/posed_problem.h"

#include <gtest/gtest.h>

#include <set>

#include "problems/orientation.h"
#include "sgf/sgf_values.h"

namespace ponnuki::testing {
namespace {

// A book's page on White's straight three in a corner, whose middle is "ba".
class BookPage {
 public:
  explicit BookPage(const std::string& rest)
      : problem_(PosedProblem::from_book(
                     Record::read("(;SZ[19]AW[ab:db][da]AB[ac:ec][ea][eb]PL[B]" + rest + ")").value())
                     .value()) {}

  // As the page does, it has the solver read only where the book is silent.
  ProblemResponse after(const std::vector<std::string>& moves) {
    std::vector<Point> played;
    std::ranges::transform(moves, std::back_inserter(played), [](const std::string& move) {
      return parse_sgf_move(move, Size::square(19)).value();
    });
    if (!problem_.book_responds(played)) problem_.read_fight(solver_, allowance_);
    return problem_.respond(played, solver_, allowance_);
  }
  std::string hint() {
    if (!problem_.book_suggests({})) problem_.read_fight(solver_, allowance_);
    return sgf_point(problem_.suggest({}, solver_, allowance_).value());
  }
  const PosedProblem& problem() const { return problem_; }

 private:
  PosedProblem problem_;
  Solver solver_;
  Allowance allowance_{500'000};
};

TEST(PosedProblem, FollowsTheBookWithoutTheSolver) {
  BookPage page("(;B[aa];W[ba]C[Two eyes.])(;B[ba]C[Vital.];W[aa]TR[aa];B[ca]C[RIGHT])");
  EXPECT_EQ(page.hint(), "ba");
  const ProblemResponse first = page.after({"ba"});
  EXPECT_EQ(first.fight.judgement, Judgement::Right);
  EXPECT_EQ(sgf_point(first.fight.reply.value()), "aa");
  EXPECT_EQ(first.notes.comment, "Vital.");
  EXPECT_EQ(first.notes.marks.size(), 1);
  EXPECT_FALSE(first.is_over);
  EXPECT_TRUE(page.after({"ba", "aa", "ca"}).is_over);

  const ProblemResponse wrong = page.after({"aa"});
  EXPECT_EQ(wrong.fight.judgement, Judgement::Wrong);
  EXPECT_EQ(wrong.notes.comment, "Two eyes.");
  EXPECT_TRUE(wrong.is_over);
  EXPECT_FALSE(page.problem().fight());
}

TEST(PosedProblem, TheSolverRefutesWhatTheBookLeavesOutOrDoesNotAnswer) {
  BookPage page("(;B[ba]C[RIGHT])(;B[aa])");
  for (const std::string move : {"ca", "aa"}) {
    const ProblemResponse response = page.after({move});
    EXPECT_EQ(response.fight.judgement, Judgement::Wrong);
    EXPECT_EQ(sgf_point(response.fight.reply.value()), "ba");
    EXPECT_EQ(response.fight.reason, Reason::TwoEyes);
  }
}

TEST(PosedProblem, TheSolverAnswersABookThatHasNoAnswers) {
  BookPage page("");
  EXPECT_EQ(page.hint(), "ba");
  EXPECT_EQ(page.problem().fight().value().aim, Aim::Kill);
  EXPECT_EQ(page.after({"ba"}).fight.judgement, Judgement::Right);
}

TEST(PosedProblem, TheSolverIsSilentWhereTheBookIsAboutSomethingElse) {
  BookPage page(";B[jj]C[RIGHT]");
  EXPECT_EQ(page.after({"jj"}).fight.judgement, Judgement::Right);
  const ProblemResponse response = page.after({"ba"});
  EXPECT_EQ(response.fight.judgement, Judgement::Unknown);
  EXPECT_TRUE(response.is_over);
}

TEST(PosedProblem, IsTheSameProblemInEveryOrientation) {
  const CatalogueEntry entry =
      read_entry("0bced08f live 700 9 ...Xo/XXXXo/ooooo life daabbbcbdb o - 4 ba aa").value();
  Solver solver;
  Allowance allowance(500'000);
  std::set<std::pair<Colour, Point>> answers;
  for (int orientation = 0; orientation < kOrientations; ++orientation) {
    const PosedProblem problem(entry, orientation);
    const Point move = problem.suggest({}, solver, allowance).value();
    EXPECT_EQ(problem.fight().value().aim, Aim::Live);
    EXPECT_TRUE(problem.crop().contains(move));
    const ProblemResponse response = problem.respond(std::array{move}, solver, allowance);
    EXPECT_EQ(response.fight.judgement, Judgement::Right);
    EXPECT_EQ(response.fight.reason, Reason::TwoEyes);
    answers.emplace(problem.position_after({}).value().to_move(), move);
  }
  EXPECT_EQ(answers.size(), kOrientations);
}

}  // namespace
}  // namespace ponnuki::testing
