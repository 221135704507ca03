// One node of the open record, and the tree round it.

#include <algorithm>

#include "binding.h"
#include "open_explorer.h"
#include "record_view.h"
#include "sgf/fresh_start.h"
#include "sgf/markup.h"
#include "sgf/times.h"
#include "sgf/tree_layout.h"
#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// SGF's judgements of a move and of a position.
constexpr std::array kJudgementProperties{"BM", "DO", "IT", "TE", "GB", "GW", "DM", "UC", "HO"};
// How far a picture of the tree may reach from its node, in columns or in rows.
constexpr int kWidestReach = 100;

Json markup_view(const Record& record, NodeId node) {
  const Size size = record.size();
  const auto listed = [&](std::string_view name) {
    return points_json(listed_points(record, node, name), size);
  };
  const auto mark_view = [&](const PointMark& mark) -> Json {
    return {{"point", point_json(mark.point, size)},
            {"shape", choice_json(mark.shape, kShapeCodes)},
            {"label", mark.label}};
  };
  const auto line_view = [&](const LineMark& line) -> Json {
    return {
        {"from", point_json(line.from, size)}, {"to", point_json(line.to, size)}, {"isArrow", line.is_arrow}};
  };
  return {{"marks", array_json(point_marks(record, node), mark_view)},
          {"lines", array_json(line_marks(record, node), line_view)},
          {"selected", listed("SL")},
          {"dimmed", points_json(dimmed_points(record, node), size)},
          {"outOfView", points_json(points_out_of_view(record, node), size)},
          {"territory", {{"black", listed("TB")}, {"white", listed("TW")}}}};
}

Json judgements_view(const GameTree& tree, NodeId node) {
  Json names = Json::array();
  for (const char* name : kJudgementProperties) {
    // Their value is a digit or nothing. Cyberoro uses TE for the title.
    if (const auto values = tree.values(node, name); !values.empty() && values.front().size() <= 1)
      names.push_back(name);
  }
  return names;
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
          {"name", tree.text(node, "N")},
          {"comment", tree.text(node, "C")},
          {"judgements", judgements_view(tree, node)},
          {"markup", markup_view(record, node)},
          {"branches", array_json(explorer().branches(node), branch_view)},
          {"line", explorer().line_through(node)},
          {"fork", fork == node ? Json() : Json(fork)},
          {"canRemove", explorer().can_remove(node)},
          {"canPromote", explorer().can_promote(node)},
          {"unplayable", unplayable_view(Line(record, tree.end_of_line(node)))}};
}

// Columns and rows count from the node. One that lies outside is given too, if its link passes through.
Json show_tree(const JsonReader& in) {
  const Record& record = explorer().record();
  const GameTree& tree = record.tree();
  const NodeId centre = read_node(in);
  const int columns = in["columns"].integer(1, kWidestReach);
  const int rows_shown = in["rows"].integer(1, kWidestReach);
  const std::vector<int> rows = tree_rows(tree);
  Json nodes = Json::array();
  for (NodeId node = 0; node < tree.size(); ++node) {
    const int column = static_cast<int>(tree.depth(node)) - static_cast<int>(tree.depth(centre));
    if (rows[node] < 0 || std::abs(column) > columns) continue;
    const NodeId parent = tree.parent(node).value_or(node);
    const int row = rows[node] - rows[centre];
    const int parent_row = rows[parent] - rows[centre];
    const bool passes_through = row > 0 && parent_row <= rows_shown && node != GameTree::kRoot &&
                                tree.children(parent).back() == node;
    if (std::abs(row) > rows_shown && !passes_through) continue;
    nodes.push_back({{"node", node},
                     {"column", column},
                     {"row", row},
                     {"parentRow", node == GameTree::kRoot ? Json() : Json(parent_row)},
                     {"colour", optional_json(record.mover(node), colour_json)},
                     {"hasComment", !tree.values(node, "C").empty()}});
  }
  return nodes;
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

[[gnu::constructor]] void expose_node_calls() {
  expose("showNode", show_node);
  expose("showTree", show_tree);
  expose("pathToNode", path_to_node);
  expose("nodeAtPath", node_at_path);
  expose("startFromNode", start_from_node);
}

}  // namespace
}  // namespace ponnuki
