#pragma once

#include <expected>
#include <string>

#include "game/game.h"
#include "wire/json.h"

// The stored form of a game, which docs/formats.md describes.
namespace ponnuki {

inline constexpr int kRecordVersion = 1;
inline constexpr double kMaxClockSeconds = 1e6;
// Of a bot, or a kind of help.
inline constexpr std::size_t kMaxNameBytes = 32;

struct RecordFault {
  // Written by a later release, and perhaps sound.
  bool is_newer = false;
  std::string detail;
};

Json setup_json(const Setup& setup);
// Only `width` and `height` are required.
Setup read_setup(const JsonReader& in);

Json remark_json(Remark remark);
Event read_event(const JsonReader& in, Size size);

Json record_json(const GameRecord& record);
// Takes any JSON at all.
std::expected<Game, RecordFault> read_game(const Json& json);

}  // namespace ponnuki
