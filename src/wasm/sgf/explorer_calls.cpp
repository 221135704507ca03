// Opening a record, and writing it.

#include <emscripten/bind.h>

#include "binding.h"
#include "open_explorer.h"
#include "record_view.h"
#include "sgf/writer.h"
#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// For a name, a date or a result, which the page writes itself: far more than any needs.
constexpr std::size_t kMaxInfoBytes = 1000;

GameInfo read_info(const JsonReader& in) {
  return {.names = {in["black"].text(kMaxInfoBytes), in["white"].text(kMaxInfoBytes)},
          .date = in["date"].text(kMaxInfoBytes),
          .result = in["result"].text(kMaxInfoBytes)};
}

GameTimes read_times(const JsonReader& in) {
  GameTimes times{.rules = read_clocks(in["clocks"])};
  if (!in["timesAfterMoves"].is_present()) return times;
  for (const JsonReader& left : in["timesAfterMoves"].items(kMaxMoves))
    times.after_moves.push_back(read_time_left(left));
  return times;
}

// From SGF, from a game played here, or from both: the game with the variations kept for it.
std::expected<Explorer, SgfError> read_source(const JsonReader& in) {
  std::optional<Position> position;
  if (in["position"].is_present()) position = read_position(in["position"]);
  std::expected<Record, SgfError> record = std::unexpected(SgfError{});
  if (in["sgf"].is_present()) record = Record::read(in["sgf"].text(std::string::npos));
  if (position && !record) record = Record(*position);
  if (!record) return std::unexpected(record.error());
  const bool is_free = in["isFree"].is_present() && in["isFree"].flag();
  Explorer source(*std::move(record), is_free ? MainLine::Free : MainLine::Kept);
  if (position) source.follow(*position, read_info(in["info"]), read_times(in));
  return source;
}

std::expected<std::string, SgfError> written_form(const Explorer& source) {
  return if_readable(write_sgf(source.record().tree()));
}

Json write_source(const JsonReader& in) {
  const auto sgf = read_source(in).and_then(written_form);
  return sgf ? Json(*sgf) : Json();
}

Json open_record(const JsonReader& in) {
  auto source = read_source(in);
  if (!source) return {{"error", sgf_error_view(source.error())}};
  // The explorer keeps a record within the limits from here on, so writeRecord cannot fail.
  if (const auto sgf = written_form(*source); !sgf) return {{"error", sgf_error_view(sgf.error())}};
  explorer() = *std::move(source);
  return whole_record_view(explorer());
}

// Leaves the open record alone.
Json describe_source(const JsonReader& in) {
  const auto source = read_source(in);
  return source ? whole_record_view(*source) : Json{{"error", sgf_error_view(source.error())}};
}

Json positions_before(const JsonReader& in) {
  const auto record = Record::read(in["game"].text(std::string::npos));
  if (!record) in["game"].reject();
  const Line line = record ? Line(*record) : Line(Position(Size::square(kMinSide)));
  return array_json(in["numbers"].items(kMaxMoves), [&](const JsonReader& number) {
    return position_json(line.position_at(number.integer(1, line.move_count() + 1) - 1));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(explorer_calls) {
  expose("writeSource", write_source);
  expose("openRecord", open_record);
  expose("showRecord", [](const JsonReader& /*in*/) { return whole_record_view(explorer()); });
  expose("describeSource", describe_source);
  expose("positionsBefore", positions_before);
  expose("writeRecord",
         [](const JsonReader& /*in*/) -> Json { return write_sgf(explorer().record().tree()); });
}

}  // namespace ponnuki
