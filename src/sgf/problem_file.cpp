#include "sgf/problem_file.h"

#include "sgf/book_notes.h"
#include "sgf/line.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

// Games that start from set-up stones, as old Chinese ones do, are longer than this, and answers are shorter.
constexpr std::uint32_t kLongestBookLine = 100;

// Some books leave the root empty, and set up the stones in a later node.
NodeId problem_start(const Record& record) {
  const GameTree& tree = record.tree();
  NodeId node = GameTree::kRoot;
  while (tree.children(node).size() == 1 && !record.mover(tree.children(node).front()))
    node = tree.children(node).front();
  return node;
}

}  // namespace

std::expected<SetProblem, std::string> problem_in(const Record& record) {
  const GameTree& tree = record.tree();
  const NodeId node = problem_start(record);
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

AnswerTree answers_in(const Record& record, Colour player) {
  return {record, problem_start(record), player};
}

ProblemLikeness problem_likeness(const Record& record) {
  if (record.tree().depth(record.tree().end_of_line()) > kLongestBookLine) return ProblemLikeness::None;
  const auto problem = problem_in(record);
  if (!problem) return ProblemLikeness::None;
  const Grid& grid = problem->position.grid();
  if (grid.all(Cell::Black).empty() || grid.all(Cell::White).empty()) return ProblemLikeness::None;
  const AnswerTree answers = answers_in(record, problem->position.to_move());
  if (answers.names_a_right_line() || sets_a_task(answers.root().notes.comment))
    return ProblemLikeness::Problem;
  return record.info().result.empty() ? ProblemLikeness::Position : ProblemLikeness::None;
}

// A book may have a title page or a game among its problems. One bare position is more often there for study.
bool is_problem_book(std::span<const ProblemLikeness> games) {
  const auto others = std::ranges::count(games, ProblemLikeness::None);
  if (std::ranges::contains(games, ProblemLikeness::Problem)) return 2 * others <= std::ssize(games);
  return games.size() > 1 && 2 * others < std::ssize(games);
}

}  // namespace ponnuki
