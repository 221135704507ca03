#include "cli/review/command.h"

#include <format>
#include <iostream>

#include "cli/output_file.h"
#include "cli/parallel_jobs.h"
#include "cli/record_file.h"
#include "cli/review/findings.h"
#include "cli/review/networks.h"
#include "cli/terminal.h"
#include "rules/rank.h"
#include "sgf/problem_file.h"

namespace ponnuki {
namespace {

void analyse_line(const Line& line, const std::vector<CoachNetworks>& networks, Findings& findings) {
  const int threads = static_cast<int>(networks.size());
  const auto evaluations = run_jobs<QuickEvaluation>(
      std::format("Looking over {} moves", line.move_count()), line.move_count() + 1, threads,
      [&](int n, int thread) { return evaluate_position(line, n, networks[thread].usual); });
  const PerColour<std::string>& ranks = findings.info.ranks;
  const EvaluatedGame game{line, evaluations, {parse_rank(ranks.black), parse_rank(ranks.white)}};
  std::vector<MoveAnalysis> analyses;
  for (auto numbers = turning_points(game); !numbers.empty(); numbers = turning_points(game, analyses)) {
    auto found = run_jobs<MoveAnalysis>(
        std::format("Studying {} {}", numbers.size(), analyses.empty() ? "of them" : "more"),
        static_cast<int>(numbers.size()), threads,
        [&](int i, int thread) { return analyse_move(line, numbers[i], networks[thread]).result(); });
    std::ranges::move(found, std::back_inserter(analyses));
  }
  findings.moments = choose_moments(game, analyses);
  findings.good_moves = choose_good_moves(analyses);
  findings.grades = grade_moves(game, analyses);
  findings.black_leads = lead_graph(game, findings.moments);
  findings.black_wins = win_graph(game, findings.moments);
}

std::expected<Line, std::string> line_to_review(const Record& record, const std::string& path,
                                                const ReviewOptions& options) {
  Line line(record);
  if (options.until && *options.until <= line.move_count() && line.move_count() > 0)
    return Line(record, line.node_of_move(*options.until));
  if (!line.unplayable()) return line;
  const std::string advice = line.move_count() > 0
                                 ? std::format(" (--until {} reviews the moves before it)", line.move_count())
                                 : "";
  return std::unexpected(std::format("{}: {}{}", path, describe(*line.unplayable()), advice));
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
        "This looks like a problem, which `ponnuki solve` answers. The review judges it as a game, in "
        "which a move on the empty board may be larger than the right answer.");
  }
  return findings;
}

struct ReviewedFile {
  RecordFile file;
  Line line;
  Findings findings;
};

std::expected<ReviewedFile, std::string> review_file(const std::string& path, const ReviewOptions& options,
                                                     ReviewNetworks& loader) {
  auto file = open_record_file(path, options.encoding, options.game);
  if (!file) return std::unexpected(file.error());
  auto line = line_to_review(file->record, path, options);
  if (!line) return std::unexpected(line.error());
  if (!options.output.empty()) {
    if (auto writable = check_writable(options.output); !writable) return std::unexpected(writable.error());
  }
  const auto networks = loader.for_each_thread();
  if (!networks) return std::unexpected(networks.error());
  for (const std::string& warning : file->warnings) print_diagnostic(warning);

  Findings findings = describe_record(*file, options.game);
  analyse_line(*line, *networks, findings);
  return ReviewedFile{*std::move(file), *std::move(line), std::move(findings)};
}

std::expected<void, std::string> print_review(const std::string& text) {
  std::cout << printable_lines(text) << std::flush;
  if (!std::cout) return std::unexpected("cannot write the review to standard output");
  return {};
}

std::string review_json_text(const nlohmann::ordered_json& json) {
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

std::expected<void, std::string> review_one(const ReviewOptions& options, ReviewNetworks& loader) {
  auto reviewed = review_file(options.files.front(), options, loader);
  if (!reviewed) return std::unexpected(reviewed.error());
  auto& [file, line, findings] = *reviewed;
  auto printed = print_review(options.json ? review_json_text(findings_as_json(findings, line))
                                           : findings_as_text(findings, line));
  if (!printed || options.output.empty()) return printed;
  annotate(file.record, findings, line);
  return write_record_file(options.output, file);
}

std::expected<void, std::string> review_many(const ReviewOptions& options, ReviewNetworks& loader) {
  if (!options.output.empty()) return std::unexpected("--output takes the review of one file");
  if (const auto networks = loader.for_each_thread(); !networks) return std::unexpected(networks.error());
  auto reviews = nlohmann::ordered_json::array();
  int failures = 0;
  for (const std::string& path : options.files) {
    const auto reviewed = review_file(path, options, loader);
    nlohmann::ordered_json& entry = reviews.emplace_back(nlohmann::ordered_json{{"file", path}});
    if (!reviewed) {
      ++failures;
      entry["error"] = reviewed.error();
      print_diagnostic(reviewed.error());
    } else if (options.json) {
      entry.update(findings_as_json(reviewed->findings, reviewed->line));
    } else {
      const std::string text = findings_as_text(reviewed->findings, reviewed->line);
      if (auto printed = print_review(std::format("== {}\n{}\n", printable(path), text)); !printed)
        return printed;
    }
  }
  if (options.json) {
    if (auto printed =
            print_review(review_json_text({{"version", kReviewJsonVersion}, {"reviews", reviews}}));
        !printed)
      return printed;
  }
  if (failures == 0) return {};
  return std::unexpected(std::format("{} of {} files could not be reviewed", failures, options.files.size()));
}

}  // namespace

std::expected<void, std::string> run_review(const ReviewOptions& options) {
  ReviewNetworks loader(options.network_file, options.threads);
  return options.files.size() == 1 ? review_one(options, loader) : review_many(options, loader);
}

}  // namespace ponnuki
