// Whatever a link holds, reading it is safe, and a letter that opens can be answered and read back.

#include <cstdint>
#include <cstdlib>
#include <string>

#include "game/letter.h"

namespace ponnuki {
namespace {

void exercise(const Json& letter) {
  const std::optional<Game> game = read_letter(letter);
  if (!game) return;
  const std::optional<Game> returned = read_letter(letter_json(*game));
  if (!returned || returned->record().events.size() != game->record().events.size()) std::abort();
  if (receive(*game, *game).news != Receipt::News::Nothing) std::abort();
  if (receive(*game, *returned).news != Receipt::News::OwnLetter) std::abort();
  if (!Game::replay(receive(Game::start(game->record().setup).value(), *game).record)) std::abort();
}

// Each byte is an event on a tiny board, so that a short run reaches the count.
Json letter_of(const std::string& bytes) {
  static const Json events = Json::parse(R"([0, 0, 0, 1, 2, 3, 5, 9, {"type": "accept"}, {"type": "dispute"},
      {"type": "toggle", "point": 4}, {"type": "resign", "colour": "white"},
      {"fates": "", "chains": [], "openBorders": []}, {"fates": "d", "chains": [0], "openBorders": [2]},
      {"fates": "aD", "chains": [0, 1], "openBorders": []}, {"fates": "s", "chains": [0, 0], "openBorders": []}])");
  return {{"width", 3},
          {"height", 3},
          {"remote", "white"},
          {"events", array_json(bytes, [](unsigned char byte) { return events[byte % events.size()]; })}};
}

}  // namespace
}  // namespace ponnuki

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  const auto parsed = [](const std::string& text) { return ponnuki::Json::parse(text, nullptr, false); };
  ponnuki::exercise(parsed(R"({"width":3,"height":3,"remote":"black","events":[5,0,0,)" + bytes + "]}"));
  ponnuki::exercise(parsed(R"({"width":5,"height":5,"remote":"black","events":[1,2],)" + bytes + "}"));
  ponnuki::exercise(ponnuki::letter_of(bytes));
  return 0;
}
