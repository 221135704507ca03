// Opening a record, and writing it: whole, in part, or as figures.

#include "binding.h"
#include "open_explorer.h"
#include "record_view.h"
#include "rules/handicap.h"
#include "sgf/excerpts.h"
#include "sgf/figures.h"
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

void apply_renaming(const JsonReader& in, Record& record) {
  if (in.is_present()) record.rename_player(in["from"].text(kMaxInfoBytes), in["to"].text(kMaxInfoBytes));
}

// From SGF, from a game played here, or from both: the game with the variations kept for it.
std::expected<Explorer, SgfError> read_source(const JsonReader& in) {
  std::optional<Position> position;
  if (in["position"].is_present()) position = read_position(in["position"]);
  std::expected<Record, SgfError> record = std::unexpected(SgfError{});
  if (in["sgf"].is_present()) record = Record::read(in["sgf"].text(std::string::npos));
  if (position && !record) record = Record(*position);
  if (!record) return std::unexpected(record.error());
  apply_renaming(in["renaming"], *record);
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

// The names in a record from a file are other people's, and stay as they are.
Json write_record(const JsonReader& in) {
  if (explorer().main_line() != MainLine::Fixed) return write_sgf(explorer().record().tree());
  Record renamed = explorer().record();
  apply_renaming(in["renaming"], renamed);
  return write_sgf(renamed.tree());
}

Json write_game_alone(const JsonReader& in) {
  const auto source = read_source(in);
  return source ? Json(write_sgf(game_alone(source->record()).tree())) : Json();
}

Json figure_view(const Figure& figure, const Record& record, const Line& line) {
  const Size size = record.size();
  const auto move_view = [&](const NumberedMove& numbered) {
    Json json = move_json(numbered.move, size);
    json["number"] = numbered.number;
    json["under"] = numbered.under;
    return json;
  };
  Json comments = Json::array();
  for (int number = figure.first_move == 1 ? 0 : figure.first_move; number <= figure.last_move; ++number) {
    const std::string text =
        record.tree().text(number == 0 ? GameTree::kRoot : line.node_of_move(number), "C");
    if (!text.empty()) comments.push_back({{"number", number}, {"text", text}});
  }
  return {{"width", size.width},
          {"height", size.height},
          {"stones", grid_json(figure.stones)},
          {"stars", points_json(star_points(size), size)},
          {"drawn", array_json(figure.drawn, move_view)},
          {"noted", array_json(figure.noted, move_view)},
          {"comments", comments},
          {"first", figure.first_move},
          {"last", figure.last_move}};
}

Json show_figures(const JsonReader& in) {
  const auto source = read_source(in);
  if (!source) return Json::array();
  const Line line(source->record());
  return array_json(figures_of(line, in["movesEach"].integer(1, kMaxSgfDepth)),
                    [&](const Figure& figure) { return figure_view(figure, source->record(), line); });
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

[[gnu::constructor]] void expose_explorer_calls() {
  expose("writeSource", write_source);
  expose("writeGameAlone", write_game_alone);
  expose("writePositionAlone", [](const JsonReader& in) -> Json {
    return write_sgf(position_alone(explorer().record(), read_node(in)).tree());
  });
  expose("showFigures", show_figures);
  expose("openRecord", open_record);
  expose("showRecord", [](const JsonReader& /*in*/) { return whole_record_view(explorer()); });
  expose("describeSource", describe_source);
  expose("positionsBefore", positions_before);
  expose("writeRecord", write_record);
}

}  // namespace
}  // namespace ponnuki
