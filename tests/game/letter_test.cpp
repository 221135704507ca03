#include "game/letter.h"

#include "game/games.h"

namespace ponnuki::testing {
namespace {

using News = Receipt::News;

// Black's device and White's.
class Letters : public ::testing::Test {
 protected:
  static Receipt receipt_of(const Game& from, const Game& to) {
    return receive(to, read_letter(letter_json(from)).value());
  }

  static void send(const Game& from, Game& to) {
    ASSERT_TRUE(from.state().owes_link());
    const Receipt receipt = receipt_of(from, to);
    ASSERT_EQ(receipt.news, News::Continues);
    to = Game::replay(receipt.record).value();
    ASSERT_FALSE(to.state().owes_link());
  }

  // Black begins.
  void exchange(const std::string& vertices) {
    std::istringstream words(vertices);
    for (std::string vertex; words >> vertex;) {
      const bool is_blacks = black.state().awaited() == Awaited::PersonsMove;
      Game& mover = is_blacks ? black : white;
      play(mover, vertex);
      if (mover.state().owes_link()) send(mover, is_blacks ? white : black);
    }
  }

  // White passes last, and so has the count first.
  void reach_the_count() {
    exchange("C3 A1 pass pass");
    ASSERT_TRUE(white.apply(judged(white, "A1")));
  }

  Game black = game_of({.size = Size::square(5), .komi = 0.5, .remote = Colour::White});
  Game white = read_letter(letter_json(black)).value();
};

TEST_F(Letters, EachPlaysOnlyTheirOwnColour) {
  EXPECT_EQ(white.play(at(white.state().position(), "C3")).error(), Objection(OutOfPlace::NotYourTurn));
  EXPECT_FALSE(white.apply(Resigned{Colour::White}));
  EXPECT_FALSE(black.apply(Resigned{Colour::White}));
  exchange("C3 B2");
  EXPECT_EQ(black.record().events, white.record().events);
  EXPECT_FALSE(black.can_undo());
  EXPECT_TRUE(white.can_undo());
}

TEST_F(Letters, TheCountNeedsBothToAcceptTheSameDeadStones) {
  reach_the_count();
  const Point stone = at(white.state().position(), "A1");
  ASSERT_TRUE(white.apply(Toggled{stone}));
  ASSERT_TRUE(white.apply(Accepted{}));
  EXPECT_FALSE(white.apply(Accepted{}));
  send(white, black);
  EXPECT_TRUE(black.state().is_count_offered());
  EXPECT_TRUE(black.state().verdict().stones(Life::Dead).empty());
  ASSERT_TRUE(black.apply(Toggled{stone}));
  ASSERT_TRUE(black.apply(Accepted{}));
  EXPECT_EQ(black.state().phase(), Phase::Counting);
  send(black, white);
  ASSERT_TRUE(white.apply(Accepted{}));
  send(white, black);
  EXPECT_EQ(black.state().phase(), Phase::Over);
  EXPECT_EQ(result_code(black.state().result().value()), "B+24.5");
  EXPECT_EQ(result_code(white.state().result().value()), "B+24.5");
}

TEST_F(Letters, ADisputeResumesPlayForBoth) {
  reach_the_count();
  ASSERT_TRUE(white.apply(Disputed{}));
  send(white, black);
  EXPECT_EQ(black.state().awaited(), Awaited::PersonsMove);
  EXPECT_EQ(black.state().contested(), white.state().contested());
}

TEST_F(Letters, AnOldLetterOrOnesOwnChangesNothing) {
  exchange("C3 B2");
  const Game earlier = white;
  exchange("D4 B3");
  EXPECT_EQ(receipt_of(earlier, black).news, News::Nothing);
  EXPECT_EQ(receipt_of(earlier, black).record.events, black.record().events);
  EXPECT_EQ(receipt_of(black, black).news, News::OwnLetter);
}

TEST_F(Letters, AChangedMoveIsNoticed) {
  exchange("C3 B2");
  white.undo();
  play(white, "D4");
  const Receipt receipt = receipt_of(white, black);
  EXPECT_EQ(receipt.news, News::Changed);
  EXPECT_EQ(receipt.moves_shared, 1);
}

TEST_F(Letters, SoAreOtherTermsAndMovesMadeForTheReceiver) {
  exchange("C3 B2");
  Json letter = letter_json(white);
  letter["komi"] = 9.5;
  EXPECT_EQ(receive(black, read_letter(letter).value()).news, News::Changed);
  letter = letter_json(white);
  for (const int move : {1, 2}) letter["events"].push_back(move);
  EXPECT_EQ(receive(black, read_letter(letter).value()).news, News::Changed);
}

TEST_F(Letters, AMoveThatWasSentAndTakenBackIsStillAnswered) {
  exchange("C3");
  black.undo();
  play(white, "B2");
  send(white, black);
  EXPECT_EQ(black.state().position().move_count(), 2);
}

TEST_F(Letters, AnImpossibleLetterDoesNotOpen) {
  for (const char* events : {"[1, 1]", "[26]", R"([{"type": "accept"}])", R"([{"type": "timeout"}])",
                             R"([1, 0, 0, {"fates": "a", "chains": [], "openBorders": []}])",
                             R"([1, 2, 0, 0, {"fates": "a", "chains": [0, 0], "openBorders": []}])", "7"}) {
    Json letter = letter_json(black);
    letter["events"] = Json::parse(events);
    EXPECT_FALSE(read_letter(letter)) << events;
  }
}

}  // namespace
}  // namespace ponnuki::testing
