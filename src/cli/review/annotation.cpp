#include <algorithm>

#include <format>
#include <utility>

#include "cli/review/findings.h"
#include "coach/advice.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

bool has_any(const GameTree& tree, NodeId node, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return !tree.values(node, name).empty(); });
}

// Always new nodes: following the record's own could lengthen its main line.
void add_variation(GameTree& tree, NodeId node, const std::vector<Move>& moves, std::string_view comment) {
  for (const Move move : moves) {
    node = tree.add_child(node);
    tree.set_values(node, move.colour == Colour::Black ? "B" : "W", {sgf_point(move.point)});
    tree.set_text(node, "C", std::exchange(comment, {}));
  }
}

void annotate_moment(Record& record, const MoveAnalysis& moment, NodeId node) {
  GameTree& tree = record.tree();
  const std::string remark = "Ponnuki: " + explain_moment(moment, record.size());
  const std::string comment = tree.text(node, "C");
  if (comment.contains(remark)) return;  // The file has been reviewed before.
  tree.set_text(node, "C", comment.empty() ? remark : comment + "\n\n" + remark);

  // SGF allows a move one verdict, and a point one mark.
  if (!has_any(tree, node, {"BM", "DO", "IT", "TE"}))
    tree.set_text(node, "BM", moment.points_lost >= kBlunderPoints ? "2" : "1");
  if (!has_any(tree, node, {"TR", "SQ", "CR", "MA", "SL"})) {
    tree.set_values(node, "TR", sgf_points(moment.finding.stones));
    tree.set_values(node, "SQ", sgf_points(moment.finding.points));
  }
  if (record.has_setup(node)) return;  // Its parent shows another board.
  const NodeId parent = tree.parent(node).value();
  add_variation(tree, parent, moment.best_line, "Ponnuki: the better move.");
  if (moment.finding.line.size() > 1)
    add_variation(tree, parent, moment.finding.line, "Ponnuki: the reason, played out.");
}

}  // namespace

void annotate(Record& record, const Findings& findings, const Line& line) {
  for (int number = 1; number <= line.move_count(); ++number) {
    const NodeId node = line.node_of_move(number);
    if (!has_any(record.tree(), node, {"V"}))
      record.tree().set_text(node, "V", std::format("{:.1f}", findings.black_leads[number]));
  }
  for (const MoveAnalysis& moment : findings.moments)
    annotate_moment(record, moment, line.node_of_move(moment.move_number));
}

}  // namespace ponnuki
