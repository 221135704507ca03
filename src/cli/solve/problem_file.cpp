#include "cli/solve/problem_file.h"

#include "sgf/line.h"
#include "sgf/sgf_values.h"

namespace ponnuki {

std::expected<SetProblem, std::string> problem_in(const Record& record) {
  const GameTree& tree = record.tree();
  // Some books leave the root empty, and set up the stones in a later node.
  NodeId node = GameTree::kRoot;
  while (tree.children(node).size() == 1 && !record.mover(tree.children(node).front()))
    node = tree.children(node).front();
  const Line line(record, node);
  if (line.unplayable()) return std::unexpected(describe(*line.unplayable()));

  SetProblem problem{.position = line.position()};
  for (const NodeId step : tree.path_to(node)) {
    for (const char* mark : {"TR", "MA"}) {
      for (const std::string& value : tree.values(step, mark)) {
        const auto points = parse_sgf_points(value, record.size()).value_or(std::vector<Point>());
        problem.marked.insert(problem.marked.end(), points.begin(), points.end());
      }
    }
  }
  std::ranges::sort(problem.marked);
  problem.marked.erase(std::ranges::unique(problem.marked).begin(), problem.marked.end());
  return problem;
}

}  // namespace ponnuki
