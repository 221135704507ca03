// What the guide calls right must be right, and what it calls wrong must be wrong: these tests find each
// lesson's answers with the engine, and compare.
#include "campaign/lessons.h"

#include <gtest/gtest.h>

#include <functional>

#include "campaign/lesson_run.h"
#include "rules/area.h"
#include "rules/ladder.h"
#include "rules/life.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

LessonRun run_of(std::string_view id, const std::vector<std::string>& moves = {}) {
  LessonRun run(*find_lesson(id));
  for (const std::string& move : moves) EXPECT_TRUE(run.attempt(at(run.position(), move)).right) << move;
  return run;
}

// Shows `visit` every state that right moves lead to.
void walk(const LessonRun& run, const std::function<void(const LessonRun&)>& visit) {
  visit(run);
  for (const Point answer : run.answers()) {
    LessonRun next = run;
    EXPECT_TRUE(next.attempt(answer).right);
    walk(next, visit);
  }
}

void expect_answers_are(const LessonRun& run, const std::function<bool(Position&)>& works) {
  Position position = run.position();
  std::vector<Point> moves = position.legal_points(Colour::Black);
  moves.push_back(Point::pass());
  std::erase_if(moves, [&](Point point) {
    position.play({Colour::Black, point}).value();
    const bool good = works(position);
    position.undo();
    return !good;
  });
  EXPECT_EQ(names(position, run.answers()), names(position, moves)) << "at step " << run.step();
}

// Whether Black takes the white stone within `moves` more moves of its own, whatever White plays.
bool falls(Position& position, Point stone, Colour mover, int moves) {
  if (position.grid()[stone] != Cell::White) return true;
  const auto liberties = position.board().liberties<5>(stone);
  if (liberties.size() > moves) return false;
  const bool attacking = mover == Colour::Black;
  std::vector<Point> tries(liberties.begin(), liberties.end());
  if (!attacking || liberties.size() < moves) {
    const auto empty = position.board().empty_points();
    tries.insert(tries.end(), empty.begin(), empty.end());
    tries.push_back(Point::pass());
  }
  for (const Point point : tries) {
    if (!position.play({mover, point})) continue;
    const bool fell = falls(position, stone, opponent(mover), moves - (attacking ? 1 : 0));
    position.undo();
    if (fell == attacking) return fell;
  }
  return !attacking;
}

TEST(Lessons, LeaveTheBoardAloneAfterAWrongMove) {
  for (const Lesson& lesson : lessons()) {
    const LessonRun start(lesson);
    EXPECT_FALSE(start.is_done()) << lesson.id;
    for (const Point point : start.position().grid().points()) {
      LessonRun run = start;
      if (run.attempt(point).right) continue;
      EXPECT_EQ(run.position().grid(), start.position().grid());
      EXPECT_EQ(run.step(), 0);
    }
  }
}

TEST(Lessons, CapturesAreForcedAndEveryQuickestWayIsAccepted) {
  const std::vector<std::pair<std::string, int>> captures{{"capture", 1},  {"race", 2},      {"net", 3},
                                                          {"snapback", 2}, {"false-eye", 3}, {"tidy", 2}};
  for (const auto& [id, moves] : captures) {
    SCOPED_TRACE(id);
    const Point stone = run_of(id).subject().front();
    walk(run_of(id), [&](const LessonRun& run) {
      EXPECT_EQ(run.is_done(), run.subject().empty());
      if (run.is_done()) return;
      const int left = run.position().board().in_atari(stone) ? 1 : moves - run.step();
      expect_answers_are(run, [&](Position& after) { return falls(after, stone, Colour::White, left - 1); });
    });
  }
}

TEST(Lessons, EveryWayDownTheLadderCapturesAndTheOtherAtariDoesNot) {
  walk(run_of("ladder"), [](const LessonRun& run) { EXPECT_EQ(run.is_done(), run.subject().empty()); });
  Position position = run_of("ladder").position();
  EXPECT_EQ(names(position, run_of("ladder").answers()), "D5");
  play_all(position, "C4 D5");
  EXPECT_EQ(position.board().liberties<4>(at(position, "D5")).size(), 3);
}

TEST(Lessons, TheNetIsNeededBecauseNoLadderWorks) {
  const LessonRun run = run_of("net");
  EXPECT_TRUE(LadderReader(run.position().grid()).working_attacks(run.subject().front()).empty());
}

TEST(Lessons, TheSnapbackGivesOneStoneForThree) {
  const Position position = run_of("snapback", {"C1", "C1"}).position();
  EXPECT_EQ(position.captures(Colour::White), 1);
  EXPECT_EQ(position.captures(Colour::Black), 3);
}

TEST(Lessons, AStoneMayGoAnywhere) {
  EXPECT_EQ(run_of("place").answers().size(), 25);
  EXPECT_EQ(run_of("place", {"A1"}).subject().size(), 1);
}

TEST(Lessons, OnlyRunningEndsTheAtari) {
  expect_answers_are(run_of("atari"),
                     [](Position& after) { return !after.board().in_atari(at(after, "C3")); });
}

TEST(Lessons, SuicideIsRefusedUnlessItCaptures) {
  LessonRun run = run_of("suicide");
  EXPECT_EQ(run.attempt(at(run.position(), "A5")).refusal, Refusal::Suicide);
  expect_answers_are(run, [](Position& after) { return after.captures(Colour::Black) == 3; });
}

TEST(Lessons, TheKoIsRetakenOnlyAfterAThreat) {
  LessonRun run = run_of("ko");
  EXPECT_EQ(run.attempt(at(run.position(), "D5")).refusal, Refusal::Repetition);
  expect_answers_are(run, [](Position& after) { return after.board().in_atari(at(after, "F2")); });
  for (const char* threat : {"E2", "F3"})
    EXPECT_EQ(run_of("ko", {"D5", threat, "D5"}).position().captures(Colour::Black), 1);
}

TEST(Lessons, OnlyTheAnswerLeavesTwoEyes) {
  for (const char* id : {"eyes", "own-eye"}) {
    expect_answers_are(run_of(id), [](Position& after) {
      return pass_alive_area(after.grid())[at(after, "A2")] == Cell::Black;
    });
  }
}

TEST(Lessons, OnlyTheAnswerClosesTheWholeArea) {
  expect_answers_are(run_of("corner"),
                     [](Position& after) { return count_area(after.grid()).territory.black >= 3 * 4; });
  expect_answers_are(run_of("count"),
                     [](Position& after) { return count_area(after.grid()).area(Colour::Black) >= 29; });
}

TEST(Lessons, CountsAreAsTheGuideSays) {
  const auto lead = [](const LessonRun& run) { return count_area(run.position().grid()).black_lead(7.5); };
  const LessonRun counted = run_of("count", {"D4", "pass"});
  EXPECT_EQ(counted.position().trailing_passes(), 2);
  EXPECT_EQ(lead(counted), 1.5);
  EXPECT_LT(lead(run_of("tidy")), 0);
  EXPECT_EQ(lead(run_of("tidy", {"C5", "B4"})), 1.5);
}

}  // namespace
}  // namespace ponnuki::testing
