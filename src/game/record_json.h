#pragma once

#include <expected>
#include <string>

#include "game/game.h"
#include "wire/json.h"

// The stored form of a game, which docs/formats.md describes.
namespace ponnuki {

// Each version only adds to the one before, but for the levels' clock, which is converted as it is read.
inline constexpr int kRecordVersion = 3;
// The longest name of a bot, or of a kind of help.
inline constexpr std::size_t kMaxNameBytes = 32;

struct RecordFault {
  // A newer record was written by a later release, and may well be sound.
  enum class Code { Newer, BadField, BadSetup, ImpossibleEvent };

  Code code = Code::BadField;
  // The field's name, or the event's number.
  std::string where;
};

// From the field `bots`, which names the bot of each colour that has one.
Seats read_seats(const JsonReader& in);
Json setup_json(const Setup& setup);
// Only `width` and `height` are required.
Setup read_setup(const JsonReader& in);

Json remark_json(Remark remark);
Json event_json(const Event& event, Size size);
Event read_event(const JsonReader& in, Size size);

Json record_json(const GameRecord& record);
// Takes any JSON at all.
std::expected<Game, RecordFault> read_game(const Json& json);

}  // namespace ponnuki
