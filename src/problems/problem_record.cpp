#include "problems/problem_record.h"

#include <format>

#include "problems/aim.h"
#include "problems/fight_play.h"
#include "problems/proof.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

// Indexed by Aim.
constexpr auto kTasks = std::to_array<std::string_view>(
    {"capture the marked stones", "capture either marked group", "save the marked stones",
     "connect the marked stones", "cut the marked stones apart", "win the capturing race", "live", "kill",
     "attack with a ko", "fight for life with a ko", "make a seki", "close the border"});

// `first`, White's reply, and the best play of both from there until the result is plain.
std::vector<Point> line_from(Point first, const CatalogueEntry& entry, Solver& solver) {
  const Achievement goal = goal_of(entry.theme);
  Allowance allowance(kNodesForProof);
  std::vector<Point> line{first};
  const FightResponse response = respond(entry.problem, goal, line, solver, allowance);
  if (response.reply) line.push_back(*response.reply);
  if (!response.reason)
    std::ranges::copy(answer(entry.problem, goal, line, solver, allowance).line, std::back_inserter(line));
  return line;
}

void add_variation(Record& record, const std::vector<Point>& line, std::string_view verdict) {
  NodeId node = GameTree::kRoot;
  Colour mover = Colour::Black;
  for (const Point point : line) node = record.add_move(node, {std::exchange(mover, opponent(mover)), point});
  record.tree().set_text(node, "C", verdict);
}

}  // namespace

Record position_record(const CatalogueEntry& entry) {
  Record record(position_after(entry.problem, {}).value());
  GameTree& tree = record.tree();
  tree.set_text(GameTree::kRoot, "GN", entry.id);
  tree.set_text(GameTree::kRoot, "PL", "B");
  tree.set_values(GameTree::kRoot, "TR", sgf_points(entry.problem.target));
  return record;
}

Record solution_record(const CatalogueEntry& entry) {
  Record record = position_record(entry);
  const Aim aim = aim_in(entry.problem, goal_of(entry.theme), entry.theme);
  record.tree().set_text(GameTree::kRoot, "C",
                         std::format("Black to play and {}.", kTasks.at(static_cast<std::size_t>(aim))));
  Solver solver;
  for (const Point first : entry.answers) add_variation(record, line_from(first, entry, solver), "Correct.");
  add_variation(record, line_from(entry.tempting, entry, solver), "Wrong.");
  return record;
}

}  // namespace ponnuki
