#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

// The steps of mining. Each reads the files of the one before, so that any can be run again alone.
namespace ponnuki::miner {

struct Options {
  std::string network_file;
  std::vector<std::string> files;
  // Empty for all.
  std::vector<std::string> themes;
  std::string folder;
  std::uint64_t seed = 0;
  int count = 0;
};

using Outcome = std::expected<void, std::string>;

// Prints `count` games.
Outcome print_games(const Options& options);
// Prints the candidates in files of games: for each theme, up to `count` times its quota.
Outcome print_candidates(const Options& options);
// Writes the catalogue into `folder`, from files of candidates or from its own parts.
Outcome write_catalogue(const Options& options);
// Prints a contact sheet of `count` random problems.
Outcome print_sheet(const Options& options);

}  // namespace ponnuki::miner
