#include "cli/solve/command.h"

#include <format>
#include <iostream>

#include "cli/parallel_jobs.h"
#include "cli/record_file.h"
#include "cli/solve/answers.h"
#include "cli/system.h"
#include "sgf/problem_file.h"

namespace ponnuki {
namespace {

// The most memory for one problem: about half a minute's positions.
constexpr std::size_t kSolverBytes = std::size_t{256} << 20;

SolvedGame solve_game(const Record& record, double seconds) {
  const auto [position, marked] = problem_in(record).value();
  Solver solver(kSolverBytes);
  Allowance allowance(Allowance::kUnlimited, seconds, steady_seconds);
  return {position.size(), position.to_move(), solve_position(position, marked, solver, allowance)};
}

}  // namespace

std::expected<void, std::string> run_solve(const SolveOptions& options) {
  const auto records = open_all_records(options.file, options.encoding);
  if (!records) return std::unexpected(records.error());
  const int count = static_cast<int>(records->size());
  for (int i = 0; i < count; ++i) {
    if (const auto problem = problem_in((*records)[i]); !problem)
      return std::unexpected(std::format("{}: game {}: {}", options.file, i + 1, problem.error()));
  }
  const auto games = run_jobs<SolvedGame>("Solving", count, options.threads, [&](int i, int) {
    return solve_game((*records)[i], options.seconds);
  });
  if (options.json) std::cout << answers_as_json(games);
  for (int i = 0; i < count && !options.json; ++i)
    std::cout << (count > 1 ? std::format("{}. ", i + 1) : "") << answer_as_text(games[i]);
  if (!std::cout.flush()) return std::unexpected("cannot write the answers to standard output");
  return {};
}

}  // namespace ponnuki
