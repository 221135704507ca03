#include "cli/problems/command.h"

#include <format>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/notation.h"
#include "cli/parallel_jobs.h"
#include "cli/problems/shipped.h"
#include "problems/problem_record.h"
#include "problems/proof.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

// Fields may be added under one version, but never renamed or removed.
constexpr int kProblemsJsonVersion = 1;

using Entries = std::vector<CatalogueEntry>;

// The easiest first.
Entries chosen_from(Entries entries, const ProblemsOptions& options) {
  std::erase_if(entries, [&](const CatalogueEntry& entry) {
    return !options.theme.empty() && theme_name(entry.theme) != options.theme;
  });
  if (options.sample > 0) entries = sample_of(std::move(entries), options.sample, options.seed);
  std::ranges::stable_sort(entries, {}, &CatalogueEntry::rating);
  return entries;
}

void print_as_json(const Entries& entries) {
  auto problems = nlohmann::ordered_json::array();
  for (const CatalogueEntry& entry : entries) {
    problems.push_back({{"id", entry.id},
                        {"theme", theme_name(entry.theme)},
                        {"rating", entry.rating},
                        {"sgf", write_sgf(position_record(entry).tree())},
                        {"answers", vertex_names(entry.answers, entry.problem.grid.size())}});
  }
  std::cout << nlohmann::ordered_json{{"version", kProblemsJsonVersion}, {"problems", problems}}.dump(2)
            << '\n';
}

void print_as_sgf(const Entries& entries, int threads) {
  const auto write = [&](int i, int) { return write_sgf(solution_record(entries[i]).tree()); };
  for (const std::string& game : run_jobs<std::string>("Solving", std::ssize(entries), threads, write))
    std::cout << game;
}

std::expected<void, std::string> prove_all(const Entries& entries, int threads) {
  const auto proofs = run_jobs<std::expected<ProofCost, std::string>>(
      "Proving", std::ssize(entries), threads, [&](int i, int) { return prove_entry(entries[i]); });
  ProofCost total;
  int failures = 0;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (!proofs[i]) {
      std::cout << std::format("{}: {}\n", entries[i].id, proofs[i].error());
      ++failures;
      continue;
    }
    total.replies += proofs[i]->replies;
    total.longest_reply = std::max(total.longest_reply, proofs[i]->longest_reply);
  }
  if (failures > 0) return std::unexpected(std::format("{} of {} are not proven", failures, entries.size()));
  std::cout << std::format("All {} are proven. The longest of {} replies searched {} positions.\n",
                           entries.size(), total.replies, total.longest_reply);
  return {};
}

}  // namespace

std::expected<void, std::string> run_problems(const ProblemsOptions& options) {
  const Entries entries = chosen_from(read_entries(shipped_problems()).value(), options);
  if (options.prove) return prove_all(entries, options.threads);
  if (options.json) {
    print_as_json(entries);
  } else {
    print_as_sgf(entries, options.threads);
  }
  if (!std::cout.flush()) return std::unexpected("cannot write the problems to standard output");
  return {};
}

}  // namespace ponnuki
