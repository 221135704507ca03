// A game between friends, to and from a link. It is here to keep it out of the first load.

#include "binding.h"
#include "game/letter.h"
#include "game/record_json.h"

namespace ponnuki {
namespace {

constexpr auto kNewsNames = std::to_array<std::string_view>({"continues", "nothing", "ownLetter", "changed"});

Json write_letter(const JsonReader& in) {
  const auto game = read_game(in["record"].json());
  if (game && game->record().setup.remote) return letter_json(*game);
  in["record"].reject();
  return {};
}

Json receive_letter(const JsonReader& in) {
  const std::optional<Game> sent = read_letter(in["letter"].json());
  if (!sent) return {};
  const auto own = read_game(in["own"].json());
  const Receipt receipt = own ? receive(*own, *sent) : Receipt{Receipt::News::Continues, sent->record()};
  return {{"news", choice_json(receipt.news, kNewsNames)},
          {"record", record_json(receipt.record)},
          {"wasDisputed", receipt.was_disputed},
          {"movesShared", optional_json(receipt.moves_shared, std::identity())}};
}

[[gnu::constructor]] void expose_letter_calls() {
  expose("writeLetter", write_letter);
  expose("receiveLetter", receive_letter);
}

}  // namespace
}  // namespace ponnuki
