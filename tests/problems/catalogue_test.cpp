#include "problems/catalogue.h"

#include <gtest/gtest.h>

#include "problems/problem_id.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

constexpr std::string_view kStraightThreeLine =
    "0bced08f live 700 9 ...Xo/XXXXo/ooooo life daabbbcbdb o - 4 ba aa";

TEST(Catalogue, ReadsEveryField) {
  const CatalogueEntry entry = read_entry(kStraightThreeLine).value();
  const Problem& problem = entry.problem;
  EXPECT_EQ(index_line(entry), "0bced08f live 700");
  EXPECT_EQ(names(problem.grid, problem.grid.all(Cell::White)), "A7 B7 C7 D7 E7 E8 E9");
  EXPECT_EQ(names(problem.grid, problem.target), "A8 B8 C8 D8 D9");
  EXPECT_EQ(names(problem.grid, problem.zone), "A8 A9 B8 B9 C8 C9 D8 D9");
  EXPECT_EQ(problem.stake, Stake::Life);
  EXPECT_EQ(problem.outside_owner, Colour::White);
  EXPECT_EQ(names(problem.grid, entry.answers), "B9");
  EXPECT_EQ(entry.tempting, at(problem.grid, "A9"));
}

TEST(Catalogue, WritesWhatItReads) {
  for (const std::string_view line :
       {kStraightThreeLine,
        std::string_view("01234567 double-atari 400 13 //10x/9xO./10. capture kd - ld 5 ldke ld")}) {
    EXPECT_EQ(write_entry(read_entry(line).value()), line);
  }
}

TEST(Catalogue, NamesTheFieldThatIsDamaged) {
  const auto error_with = [](std::string_view good, std::string_view bad) {
    std::string line(kStraightThreeLine);
    return read_entry(line.replace(line.rfind(good), good.size(), bad)).error_or("none");
  };
  EXPECT_EQ(error_with(" aa", ""), "bad number of fields");
  EXPECT_EQ(error_with("live", "love"), "bad theme");
  EXPECT_EQ(error_with("700", "99999999999"), "bad rating");
  EXPECT_EQ(error_with(" 9 ", " 99 "), "bad size");
  EXPECT_EQ(error_with("ooooo", "7ooooo"), "bad picture");
  EXPECT_EQ(error_with("ooooo", "99999999999o"), "bad picture");
  EXPECT_EQ(error_with("daabbbcbdb", "aa"), "bad target");
  EXPECT_EQ(error_with("daabbbcbdb", "ea"), "bad zone");
  EXPECT_EQ(error_with(" ba", " zz"), "bad answers");
  EXPECT_EQ(error_with(" aa", " da"), "bad tempting move");
}

TEST(Catalogue, FindsALineWithEitherLineBreak) {
  const std::string part = "0bced08e damaged\r\n" + std::string(kStraightThreeLine) + "\r\n";
  EXPECT_EQ(find_entry(part, "0bced08f").value().rating, 700);
  EXPECT_FALSE(find_entry(part, "0bced08"));
  EXPECT_EQ(read_entries(part).error_or(""), "problem 1: bad number of fields");
}

TEST(ProblemId, NeverChanges) {
  EXPECT_EQ(problem_id(read_entry(kStraightThreeLine).value().problem.grid, Colour::Black), "0bced08f");
}

TEST(ProblemId, IgnoresOrientationAndColourButNotTheTurn) {
  const std::string id = problem_id(grid_of("XO.\nX..\n..."), Colour::Black);
  EXPECT_EQ(problem_id(grid_of(".XX\n..O\n..."), Colour::Black), id);
  EXPECT_EQ(problem_id(grid_of("...\nO..\nOX."), Colour::White), id);
  EXPECT_NE(problem_id(grid_of("XO.\nX..\n..."), Colour::White), id);
}

}  // namespace
}  // namespace ponnuki::testing
