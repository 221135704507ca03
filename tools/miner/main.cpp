#include <CLI/CLI.hpp>
#include <iostream>
#include <memory>

#include "miner/commands.h"
#include "problems/theme.h"

namespace ponnuki::miner {
namespace {

struct Step {
  CLI::App& command;
  std::shared_ptr<Options> options;

  const Step& reads(const std::string& what) const {
    command.add_option("files", options->files, what)->required();
    command.add_option("--theme", options->themes, "Only these themes")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(std::vector<std::string>(kThemeNames.begin(), kThemeNames.end())));
    return *this;
  }

  const Step& counts(int usual, const std::string& what) const {
    options->count = usual;
    command.add_option("--count", options->count, what)
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    command.add_option("--seed", options->seed)->capture_default_str();
    return *this;
  }
};

Step add_step(CLI::App& app, const std::string& name, const std::string& purpose,
              Outcome (*run)(const Options&)) {
  const auto options = std::make_shared<Options>(Options{.network_file = PONNUKI_NETWORK_FILE});
  CLI::App* command = app.add_subcommand(name, purpose)->callback([=] {
    if (const Outcome outcome = run(*options); !outcome) {
      std::cerr << outcome.error() << '\n';
      throw CLI::RuntimeError();
    }
  });
  return {*command, options};
}

}  // namespace
}  // namespace ponnuki::miner

int main(int argc, char** argv) {
  using namespace ponnuki::miner;
  CLI::App app("Mines Ponnuki's problems from games. docs/problems.md has the steps.", "mine_problems");
  app.require_subcommand(1);
  add_step(app, "play", "Print games of self-play", print_games).counts(1600, "Games");
  add_step(app, "find", "Print the candidates in games", print_candidates)
      .reads("Games")
      .counts(2, "Candidates for each problem that is needed");
  const Step select = add_step(app, "select", "Prove, rate and choose candidates", write_catalogue);
  select.reads("Candidates, or the parts of a catalogue");
  select.command.add_option("--into", select.options->folder, "The catalogue's folder")
      ->required()
      ->check(CLI::ExistingDirectory);
  add_step(app, "sheet", "Print a picture of random problems, as SVG", print_sheet)
      .reads("Candidates, or the parts of a catalogue")
      .counts(48, "Problems");
  CLI11_PARSE(app, argc, argv);
  return 0;
}
