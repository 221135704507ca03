#include "cli/review/command.h"

#include <format>
#include <iostream>

#include "cli/network_loader.h"
#include "cli/output_file.h"
#include "cli/parallel_jobs.h"
#include "cli/record_file.h"
#include "cli/review/findings.h"
#include "cli/terminal.h"
#include "coach/review.h"
#include "sgf/problem_file.h"

namespace ponnuki {
namespace {

void analyse_line(const Line& line, const std::vector<Evaluator*>& evaluators, Findings& findings) {
  const int threads = static_cast<int>(evaluators.size());
  const auto evaluations = run_jobs<QuickEvaluation>(
      std::format("Looking over {} moves", line.move_count()), line.move_count() + 1, threads,
      [&](int n, int thread) { return evaluate_position(line, n, *evaluators[thread]); });
  const std::vector<int> numbers = turning_points(line, evaluations);
  const auto analyses = run_jobs<MoveAnalysis>(
      std::format("Studying {} of them", numbers.size()), static_cast<int>(numbers.size()), threads,
      [&](int i, int thread) { return analyse_move(line, numbers[i], *evaluators[thread]).result(); });
  findings.black_leads = lead_graph(line, evaluations, analyses);
  findings.moments = choose_moments(analyses);
}

std::expected<Line, std::string> line_to_review(const Record& record, const ReviewOptions& options) {
  Line line(record);
  if (options.until && *options.until <= line.move_count() && line.move_count() > 0)
    return Line(record, line.node_of_move(*options.until));
  if (!line.unplayable()) return line;
  const std::string advice = line.move_count() > 0
                                 ? std::format(" (--until {} reviews the moves before it)", line.move_count())
                                 : "";
  return std::unexpected(std::format("{}: {}{}", options.file, describe(*line.unplayable()), advice));
}

Findings describe_record(const RecordFile& file, int game) {
  Findings findings{.info = file.record.info(), .komi = file.record.komi(), .rules = file.record.rules()};
  GameInfo& info = findings.info;
  if (!file.decoded) {
    for (std::string* text : {&info.names.black, &info.names.white, &info.result, &info.rules}) {
      std::ranges::replace_if(*text, [](unsigned char byte) { return byte > '~'; }, '?');
    }
  }
  if (file.game_count > 1)
    findings.notes.push_back(
        std::format("This is game {} of {} in the file; --game chooses another.", game, file.game_count));
  if (!file.record.unknown_rules().empty()) {
    findings.notes.push_back(
        std::format("The record's rules, {}, are not known. This review counts by area, which can differ by "
                    "a point or two.",
                    info.rules));
  }
  if (findings.rules.is_capture_go())
    findings.notes.emplace_back("This was a game of capture Go. The review judges it as ordinary Go.");
  if (problem_likeness(file.record) == ProblemLikeness::Problem) {
    findings.notes.emplace_back(
        "This looks like a problem, which `ponnuki solve` answers. The review judges it as a game, in which "
        "a "
        "move on the empty board may be larger than the right answer.");
  }
  return findings;
}

}  // namespace

std::expected<void, std::string> run_review(const ReviewOptions& options) {
  auto file = open_record_file(options.file, options.encoding, options.game);
  if (!file) return std::unexpected(file.error());
  const auto line = line_to_review(file->record, options);
  if (!line) return std::unexpected(line.error());
  if (!options.output.empty()) {
    if (auto writable = check_writable(options.output); !writable) return writable;
  }
  NetworkLoader network(options.network_file, options.threads);
  const auto evaluators = network.evaluators();
  if (!evaluators) return std::unexpected(evaluators.error());
  for (const std::string& warning : file->warnings) print_diagnostic(warning);

  Findings findings = describe_record(*file, options.game);
  analyse_line(*line, *evaluators, findings);
  std::cout << printable_lines(options.json ? findings_as_json(findings, *line)
                                            : findings_as_text(findings, *line))
            << std::flush;
  if (!std::cout) return std::unexpected("cannot write the review to standard output");
  if (options.output.empty()) return {};
  annotate(file->record, findings, *line);
  return write_record_file(options.output, *file);
}

}  // namespace ponnuki
