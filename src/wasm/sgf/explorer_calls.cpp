// One record is open at a time: it may run to megabytes, too much to send with every step.

#include <emscripten/bind.h>

#include <algorithm>

#include "binding.h"
#include "record_view.h"
#include "sgf/explorer.h"
#include "sgf/fresh_start.h"
#include "sgf/reading_notes.h"
#include "sgf/times.h"
#include "sgf/writer.h"
#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// For a name, a date or a result, which the page writes itself: far more than any needs.
constexpr std::size_t kMaxInfoBytes = 1000;

Explorer& explorer() {
  static Explorer open{Record(Position(Size::square(kMinSide)))};
  return open;
}

NodeId read_node(const JsonReader& in) {
  return in["node"].integer(0, static_cast<int>(explorer().record().tree().size()) - 1);
}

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
  Explorer source(*std::move(record));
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
  const Record& record = explorer().record();
  const Line line(record);
  Json nodes = Json::array({GameTree::kRoot});
  for (int number = 1; number <= line.move_count(); ++number) nodes.push_back(line.node_of_move(number));
  Json before = Json::array();
  for (int n = 0; n < line.move_count(); ++n) before.push_back(line.node_at(n));
  return {{"summary", summary_view(record)},
          {"bareGame", explorer().bare_game()},
          {"unversionedBareGame", explorer().unversioned_bare_game()},
          {"nodesAfter", nodes},
          {"nodesBefore", before},
          {"rules", rules_json(record.rules())},
          {"komi", record.komi()},
          {"clocks", clocks_json(stated_time_rules(record))},
          {"notes", array_json(reading_notes(record.tree()), note_code)},
          {"isKomiStated", record.stated_komi().has_value()},
          {"otherRules", record.unknown_rules()},
          {"unplayable", unplayable_view(line)}};
}

Json show_node(const JsonReader& in) {
  const Record& record = explorer().record();
  const GameTree& tree = record.tree();
  const NodeId node = read_node(in);
  const Line line(record, node);
  const auto branch_view = [&](NodeId child) -> Json {
    const auto move = record.move(child);
    return {{"node", child}, {"move", move ? move_json(*move, record.size()) : Json()}};
  };
  NodeId fork = node;
  for (NodeId step = node; const auto parent = tree.parent(step); step = *parent) {
    if (!tree.is_first_child(step)) fork = *parent;
  }
  return {{"node", node},
          {"position", position_json(line.position())},
          {"moveNumber", line.move_count()},
          {"move", branch_view(node)["move"]},
          {"timeLeft", times_left_json(clocks_at(record, node))},
          {"comment", tree.text(node, "C")},
          {"branches", array_json(explorer().branches(node), branch_view)},
          {"line", explorer().line_through(node)},
          {"fork", fork == node ? Json() : Json(fork)},
          {"unplayable", unplayable_view(Line(record, tree.end_of_line(node)))}};
}

Json play_at_node(const JsonReader& in) {
  const Record& record = explorer().record();
  const std::size_t nodes_before = record.tree().size();
  const auto child = explorer().play(read_node(in), read_point(in["point"], record.size()));
  if (!child) {
    const auto* illegal = std::get_if<Refusal>(&child.error());
    return {{"refusal", illegal != nullptr ? refusal_json(*illegal) : Json("recordFull")}};
  }
  return {{"node", *child}, {"isNew", record.tree().size() > nodes_before}};
}

Json restore_variation(const JsonReader& /*in*/) {
  const auto node = explorer().restore_variation();
  return node ? Json(*node) : Json();
}

Json path_to_node(const JsonReader& in) {
  const GameTree& tree = explorer().record().tree();
  std::vector<std::ptrdiff_t> path;
  for (NodeId step = read_node(in); const auto parent = tree.parent(step); step = *parent) {
    const auto siblings = tree.children(*parent);
    path.push_back(std::ranges::find(siblings, step) - siblings.begin());
  }
  std::ranges::reverse(path);
  return path;
}

Json node_at_path(const JsonReader& in) {
  const GameTree& tree = explorer().record().tree();
  NodeId node = GameTree::kRoot;
  for (const JsonReader& step : in["path"].items(kMaxSgfDepth)) {
    const auto place = static_cast<std::size_t>(step.integer(0, kMaxSgfNodes));
    const auto children = tree.children(node);
    if (place >= children.size() || is_end_mark(tree, children[place])) break;
    node = children[place];
  }
  return node;
}

Json start_from_node(const JsonReader& in) {
  const auto [start, lead_in] = fresh_start(Line(explorer().record(), read_node(in)).position());
  const Size size = start.size();
  return {{"setup",
           {{"width", size.width},
            {"height", size.height},
            {"rules", rules_json(start.rules())},
            {"komi", start.komi()},
            {"black", points_json(start.grid().all(Cell::Black), size)},
            {"white", points_json(start.grid().all(Cell::White), size)},
            {"first", colour_json(start.to_move())}}},
          {"leadIn", lead_in ? move_json(*lead_in, size) : Json()}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(explorer_calls) {
  expose("writeSource", write_source);
  expose("openRecord", open_record);
  expose("showNode", show_node);
  expose("pathToNode", path_to_node);
  expose("nodeAtPath", node_at_path);
  expose("playAtNode", play_at_node);
  expose("startFromNode", start_from_node);
  expose("removeVariation",
         [](const JsonReader& in) -> Json { return explorer().remove_variation(read_node(in)); });
  expose("restoreVariation", restore_variation);
  expose("writeRecord",
         [](const JsonReader& /*in*/) -> Json { return write_sgf(explorer().record().tree()); });
}

}  // namespace ponnuki
