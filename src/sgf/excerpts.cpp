#include "sgf/excerpts.h"

#include "sgf/fresh_start.h"
#include "sgf/line.h"
#include "sgf/markup.h"

namespace ponnuki {
namespace {

void copy_properties(const Record& from, NodeId node, Record& to, NodeId copy,
                     std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const auto values = from.tree().values(node, name);
    if (!values.empty()) to.tree().set_values(copy, name, {values.begin(), values.end()});
  }
}

}  // namespace

Record game_alone(const Record& record) {
  Record alone(Position(record.size(), record.komi(), record.rules()));
  GameInfo info = record.info();
  info.rules = alone.info().rules;
  alone.set_info(info);
  NodeId copy = GameTree::kRoot;
  for (const NodeId node : record.tree().path_to(record.tree().end_of_line())) {
    const bool has_stones = record.mover(node) || record.has_setup(node);
    if (node != GameTree::kRoot && has_stones) copy = alone.tree().add_child(copy);
    copy_properties(record, node, alone, copy, {"HA", "AE", "AB", "AW", "PL", "B", "W"});
  }
  return alone;
}

Record position_alone(const Record& record, NodeId node) {
  const Position reached = Line(record, node).position();
  const auto [start, lead_in] = fresh_start(reached);
  Record alone(start);
  const NodeId shown = lead_in ? alone.add_move(GameTree::kRoot, *lead_in) : GameTree::kRoot;
  copy_properties(record, node, alone, shown,
                  {"C", "TR", "SQ", "CR", "MA", "LB", "LN", "AR", "SL", "TB", "TW"});
  for (const char* name : {"DD", "VW"})
    copy_properties(record, inherited_from(record.tree(), node, name), alone, shown, {name});
  return alone;
}

}  // namespace ponnuki
