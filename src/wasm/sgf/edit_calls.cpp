// Edits of the open record. Each gives the node to show next, or why nothing was changed.

#include "binding.h"
#include "open_explorer.h"
#include "record_view.h"
#include "sgf/markup.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

Json edited_view(const Edited& edited) {
  if (edited) return {{"node", *edited}};
  const auto* illegal = std::get_if<Refusal>(&edited.error());
  return {{"refusal", illegal != nullptr ? refusal_json(*illegal) : Json("recordFull")}};
}

// For a change that leaves the player where they are.
Json edit_in_place(const JsonReader& in, const std::function<void(Record&, NodeId)>& change) {
  const NodeId node = read_node(in);
  return edited_view(explorer().edit(node, [&](Record& record) {
    change(record, node);
    return node;
  }));
}

Point read_board_point(const JsonReader& in) {
  const Size size = explorer().record().size();
  return size.point_at(in.integer(0, size.area() - 1));
}

std::string read_any_text(const JsonReader& in) {
  return in.text(std::string::npos);
}

Json play_at_node(const JsonReader& in) {
  std::vector<Point> points;
  for (const JsonReader& point : in["points"].items(kMaxArea))
    points.push_back(read_point(point, explorer().record().size()));
  return edited_view(explorer().play(read_node(in), points));
}

Json set_stone(const JsonReader& in) {
  const Cell cell = in["colour"].is_present() ? stone_of(read_colour(in["colour"])) : Cell::Empty;
  return edited_view(explorer().set_stone(read_node(in), read_board_point(in["point"]), cell));
}

Json toggle_point_mark(const JsonReader& in) {
  const PointMark mark{read_board_point(in["point"]), in["shape"].choice<PointMark::Shape>(kShapeCodes),
                       read_any_text(in["label"])};
  return edit_in_place(in, [&](Record& record, NodeId node) { toggle_mark(record, node, mark); });
}

Json toggle_line_mark(const JsonReader& in) {
  const LineMark line{read_board_point(in["from"]), read_board_point(in["to"]), in["isArrow"].flag()};
  return edit_in_place(in, [&](Record& record, NodeId node) { toggle_mark(record, node, line); });
}

Json toggle_shading(const JsonReader& in) {
  const Point point = read_board_point(in["point"]);
  const auto shading = in["shading"].choice<Shading>(kShadingCodes);
  return edit_in_place(in, [&](Record& record, NodeId node) { toggle_mark(record, node, point, shading); });
}

Json set_comment(const JsonReader& in) {
  return edit_in_place(in, [&](Record& record, NodeId node) {
    record.tree().set_text(node, "C", read_any_text(in["comment"]));
  });
}

Json set_details(const JsonReader& in) {
  return edit_in_place(in, [&](Record& record, NodeId) {
    GameInfo info = record.info();
    info.names = {read_any_text(in["black"]), read_any_text(in["white"])};
    info.ranks = {read_any_text(in["blackRank"]), read_any_text(in["whiteRank"])};
    info.title = read_any_text(in["title"]);
    const bool is_fixed = explorer().main_line() == MainLine::Fixed;
    if (!is_fixed) {
      info.date = read_any_text(in["date"]);
      info.result = read_any_text(in["result"]);
    }
    record.set_info(info);
    if (const std::string about = read_any_text(in["gameComment"]);
        about != record.tree().text(GameTree::kRoot, "GC"))
      record.tree().set_text(GameTree::kRoot, "GC", about);
    if (is_fixed) return;
    const double komi = in["komi"].number(-kMaxKomi, kMaxKomi);
    if (const Rules rules = read_rules(in["rules"]); rules != record.rules()) record.set_rules(rules);
    if (komi != record.komi()) record.set_komi(komi);
  });
}

Json clear_board(const JsonReader& in) {
  return edited_view(explorer().edit(read_node(in), [&](Record& record) {
    record = Record(Position(read_size(in), record.komi(), record.rules()));
    return GameTree::kRoot;
  }));
}

[[gnu::constructor]] void expose_edit_calls() {
  expose("playAtNode", play_at_node);
  expose("setStone", set_stone);
  expose("setToMove", [](const JsonReader& in) {
    return edited_view(explorer().set_to_move(read_node(in), read_colour(in["colour"])));
  });
  expose("togglePointMark", toggle_point_mark);
  expose("toggleLineMark", toggle_line_mark);
  expose("toggleShading", toggle_shading);
  expose("setComment", set_comment);
  expose("setDetails", set_details);
  expose("clearBoard", clear_board);
  expose("removeVariation",
         [](const JsonReader& in) { return edited_view(explorer().remove_variation(read_node(in))); });
  expose("promoteVariation",
         [](const JsonReader& in) { return edited_view(explorer().promote_variation(read_node(in))); });
  expose("undoEdit", [](const JsonReader&) { return optional_json(explorer().undo(), std::identity()); });
  expose("redoEdit", [](const JsonReader&) { return optional_json(explorer().redo(), std::identity()); });
  expose("editHistory", [](const JsonReader&) -> Json {
    return {{"canUndo", explorer().can_undo()}, {"canRedo", explorer().can_redo()}};
  });
}

}  // namespace
}  // namespace ponnuki
