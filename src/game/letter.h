#pragma once

#include <cstdint>

#include "game/game.h"
#include "wire/json.h"

// A letter is a whole game between two friends, in the short form that a link carries. docs/links.md
// describes it. It is a released format, and does not follow changes to the stored record.
namespace ponnuki {

// `game` has a remote seat. What has been taken back is left out.
Json letter_json(const Game& game);

// The game as its receiver plays it. Takes any JSON at all, and gives nothing unless every event can have
// happened. A verdict comes back without the judge's reasons.
std::optional<Game> read_letter(const Json& letter);

struct Receipt {
  enum class News : std::uint8_t {
    // The letter goes on from the copy here, with nothing but what the friend may do.
    Continues,
    // The copy here has all of it already.
    Nothing,
    // It was written for the friend.
    OwnLetter,
    // Its terms differ, or an event does, or it acts for the receiver.
    Changed,
  };

  News news = News::Nothing;
  // The copy here, brought up to date. Of a changed letter, the game as the letter has it.
  GameRecord record;
  // Of a changed letter: how many moves it shares with the copy here. Nothing if its terms differ.
  std::optional<int> moves_shared;
  // Of a letter that continues: whether the friend has refused a count, and played on.
  bool was_disputed = false;
};

// `sent` comes from read_letter.
Receipt receive(const Game& own, const Game& sent);

}  // namespace ponnuki
