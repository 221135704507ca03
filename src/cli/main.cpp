#include <CLI/CLI.hpp>
#include <expected>
#include <iostream>
#include <random>
#include <thread>

#include "bots/roster.h"
#include "cli/bench.h"
#include "cli/gtp/protocol.h"
#include "cli/katago_rules.h"
#include "cli/match/match.h"
#include "cli/problems/command.h"
#include "cli/review/command.h"
#include "cli/serve.h"
#include "cli/solve/command.h"
#include "cli/terminal.h"
#include "coach/review.h"
#include "problems/theme.h"

namespace ponnuki {
namespace {

using Outcome = std::expected<void, std::string>;

// Only there to catch a mistyped number before it starts thousands of threads.
constexpr int kMaxThreads = 256;

CLI::App* add_subcommand(CLI::App& app, const std::string& name, const std::string& purpose,
                         std::function<Outcome()> run) {
  CLI::App* command = app.add_subcommand(name, purpose);
  command->set_version_flag("--version", "ponnuki " PONNUKI_VERSION);
  return command->callback([run = std::move(run)] {
    if (const Outcome outcome = run(); !outcome) {
      print_diagnostic(outcome.error());
      throw CLI::RuntimeError();
    }
  });
}

std::string check_seconds(const std::string& text) {
  const double value = std::strtod(text.c_str(), nullptr);
  return value > 0 && value <= 86400 ? "" : "must be above 0 and at most 86400";
}

void add_budget_options(CLI::App& command, Budget& budget) {
  CLI::Option* seconds =
      command.add_option("--seconds", budget.seconds, "Time for a move, for hard and master")
          ->check(check_seconds);
  command.add_option("--visits", budget.visits, "Playouts or visits for a move, for hard and master")
      ->check(CLI::Range(1, 100'000'000))
      ->excludes(seconds);
}

void add_network_option(CLI::App& command, std::string& file) {
  command.add_option("--net", file, "A KataGo network of model version 8, in place of the built-in one")
      ->type_name("FILE");
}

void add_encoding_option(CLI::App& command, std::string& encoding) {
  command
      .add_option("--encoding", encoding,
                  "Of records, such as Shift_JIS; by default the one they state, or else UTF-8")
      ->type_name("NAME");
}

void add_rules_option(CLI::App& command, Rules& rules) {
  const auto read = [&rules](const std::string& text) {
    const auto chosen = read_katago_rules(text);
    if (!chosen) throw CLI::ValidationError("--rules", chosen.error());
    rules = *chosen;
  };
  command
      .add_option_function<std::string>("--rules", read,
                                        "area, japanese, korean, chinese, chinese-ogs, aga, new-zealand, "
                                        "tromp-taylor, capture-N, or KataGo's JSON")
      ->type_name("NAME")
      ->default_str("area");
}

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App* command =
      add_subcommand(app, "serve", "Serve the game to a browser", [=] { return serve(*options); });
  command->add_option("--port", options->port, "0 takes any free port")
      ->check(CLI::Range(0, 65535))
      ->capture_default_str();
  command->add_option("--host", options->host, "0.0.0.0 lets other machines in")
      ->type_name("ADDRESS")
      ->capture_default_str();
  command->add_flag("--open", options->open_browser, "Open a browser, if there is one");
}

void add_gtp(CLI::App& app) {
  const auto options = std::make_shared<gtp::Options>();
  options->seed = std::random_device()();
  CLI::App* command = add_subcommand(app, "gtp", "Play and analyse through the Go Text Protocol",
                                     [=] { return gtp::run(*options, std::cin, std::cout); });
  command->add_option("--bot", options->bot, "The opponent")
      ->check(CLI::IsMember(bot_names()))
      ->capture_default_str();
  add_rules_option(*command, options->rules);
  const auto pose = [=](const std::string& name) {
    options->pose = name == "katago" ? gtp::Pose::KataGo : gtp::Pose::LeelaZero;
  };
  command
      ->add_option_function<std::string>("--pose-as", pose,
                                         "Give this engine's name, for a GUI that goes by it")
      ->check(CLI::IsMember({"katago", "leela-zero"}));
  command->add_option("--seed", options->seed, "Makes play repeatable; random by default");
  command->add_option("--threads", options->threads, "For master and for analysis")
      ->check(CLI::Range(1, kMaxThreads))
      ->capture_default_str();
  add_budget_options(*command, options->budget);
  add_network_option(*command, options->network_file);
  add_encoding_option(*command, options->encoding);
}

void add_bench(CLI::App& app) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App* command = add_subcommand(app, "bench", "Measure evaluations, visits and playouts a second",
                                     [=] { return bench(*options, std::cout); });
  command->add_option("--size", options->sides, "Sides of the boards")
      ->check(CLI::Range(kMinSide, kMaxSide))
      ->delimiter(',')
      ->capture_default_str();
  command->add_option("--threads", options->threads, "Numbers of threads to try")
      ->check(CLI::Range(1, kMaxThreads))
      ->delimiter(',')
      ->capture_default_str();
  command->add_option("--seconds", options->seconds, "Time for each figure")
      ->check(check_seconds)
      ->capture_default_str();
  add_network_option(*command, options->network_file);
  command->add_flag("--json", options->json, "Write a JSON object a line, with the positions used");
}

void add_review(CLI::App& app) {
  const auto options = std::make_shared<ReviewOptions>();
  options->threads =
      std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 2 * kTurningPointsPerSide);
  CLI::App* command =
      add_subcommand(app, "review", "Find and explain each side's costliest moves in a game record",
                     [=] { return run_review(*options); });
  command
      ->add_option("file", options->files, "One game or many, as SGF, GIB, NGF or UGF, or in a zip archive")
      ->type_name("FILE")
      ->required();
  command->add_flag("--json", options->json, "Print the findings as data");
  command->add_option("--output", options->output, "Also write the record with the findings in it")
      ->type_name("FILE.sgf");
  command->add_option("--game", options->game, "Which game of a collection")
      ->check(CLI::Range(1, int{kMaxSgfGames}))
      ->capture_default_str();
  command->add_option("--until", options->until, "The last move to review")
      ->check(CLI::Range(1, int{kMaxSgfDepth}));
  command->add_option("--threads", options->threads, "The findings are the same for any number")
      ->check(CLI::Range(1, kMaxThreads))
      ->capture_default_str();
  add_encoding_option(*command, options->encoding);
  add_network_option(*command, options->network_file);
}

void add_solve(CLI::App& app) {
  const auto options = std::make_shared<SolveOptions>();
  CLI::App* command = add_subcommand(app, "solve", "Solve problems of life and death, capture and connection",
                                     [=] { return run_solve(*options); });
  command->add_option("file", options->file, "One problem in each game; TR or MA may mark the target")
      ->type_name("FILE.sgf")
      ->required();
  command->add_flag("--json", options->json, "Print the answers as data");
  command->add_option("--seconds", options->seconds, "The most time for each problem")
      ->check(check_seconds)
      ->capture_default_str();
  command->add_option("--threads", options->threads, "Problems to solve at once")
      ->check(CLI::Range(1, kMaxThreads))
      ->capture_default_str();
  add_encoding_option(*command, options->encoding);
}

void add_problems(CLI::App& app) {
  const auto options = std::make_shared<ProblemsOptions>();
  options->threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxThreads);
  CLI::App* command = add_subcommand(app, "problems", "Print Ponnuki's problems, as SGF with their solutions",
                                     [=] { return run_problems(*options); });
  command->add_option("--theme", options->theme, "Only these")
      ->check(CLI::IsMember(std::vector<std::string>(kThemeNames.begin(), kThemeNames.end())));
  CLI::Option* json = command->add_flag("--json", options->json, "Print them as data");
  command->add_flag("--prove", options->prove, "Prove them again, and print only what fails")->excludes(json);
  command->add_option("--sample", options->sample, "Only so many, drawn at random")
      ->check(CLI::Range(1, 1'000'000));
  command->add_option("--seed", options->seed, "For the sample")->capture_default_str();
  command->add_option("--threads", options->threads, "Problems to solve at once")
      ->check(CLI::Range(1, kMaxThreads));
}

void add_match(CLI::App& app) {
  const auto options = std::make_shared<MatchOptions>();
  CLI::App* command = add_subcommand(app, "match", "Play bots or GTP programs against each other",
                                     [=] { return run_matches(*options, std::cout); });
  command->option_defaults()->always_capture_default();
  command
      ->add_option("players", options->players,
                   "Bot names, copier, or quoted GTP commands; each plays the next")
      ->required()
      ->expected(2, -1)
      ->default_str("");
  CLI::Option* games =
      command->add_option("--games", options->games, "In each match")->check(CLI::Range(1, 1'000'000));
  command
      ->add_option("--sprt", options->sprt,
                   "Stop once the games show whether the first player is LOW or HIGH Elo stronger")
      ->type_name("LOW,HIGH")
      ->delimiter(',')
      ->check(CLI::Range(-1000.0, 1000.0))
      ->needs(games);
  command->add_option("--size", options->size, "Of the board")->check(CLI::Range(kMinSide, kMaxSide));
  add_rules_option(*command, options->rules);
  command->add_option("--komi", options->komi, "Added to White's score; by default the rules' usual komi")
      ->check(CLI::Range(-kMaxKomi, kMaxKomi));
  command->add_option("--handicap", options->handicap, "Stones for Black");
  command->add_option("--opening", options->opening, "The first moves of every game, as in C3,G7")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->default_str("");
  command->add_option("--first-plays", options->first_plays, "Keep the first player to one colour")
      ->check(CLI::IsMember({"black", "white"}));
  command->add_option("--parallel", options->parallel, "Games at once")->check(CLI::Range(1, kMaxThreads));
  command->add_option("--seed", options->seed, "For the openings and the bots");
  command->add_option("--sgf", options->sgf_folder, "Write each game into this folder")
      ->check(CLI::ExistingDirectory);
  add_budget_options(*command, options->budget);
  add_network_option(*command, options->network_file);
}

}  // namespace
}  // namespace ponnuki

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  CLI::App app("Ponnuki: the game of Go, from a first capture to club strength.", "ponnuki");
  app.set_version_flag("--version", "ponnuki " PONNUKI_VERSION);
  app.require_subcommand(1);
  app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
    return ponnuki::printable_lines(CLI::FailureMessage::simple(failed, error));
  });
  ponnuki::add_serve(app);
  ponnuki::add_gtp(app);
  ponnuki::add_bench(app);
  ponnuki::add_review(app);
  ponnuki::add_solve(app);
  ponnuki::add_problems(app);
  ponnuki::add_match(app);
  CLI11_PARSE(app, argc, argv);
  return 0;
}
