#include "miner/commands.h"

#include <iostream>
#include <sstream>

#include "cli/network_loader.h"
#include "cli/output_file.h"
#include "cli/system.h"
#include "miner/contact_sheet.h"
#include "miner/prospector.h"
#include "miner/selection.h"
#include "miner/self_play.h"

namespace ponnuki::miner {
namespace {

constexpr std::uintmax_t kLargestInput = 256 << 20;

std::expected<std::string, std::string> text_of_files(const Options& options) {
  std::string text;
  for (const std::string& file : options.files) {
    const auto read = read_file(file, kLargestInput);
    if (!read) return read;
    text += *read;
  }
  return text;
}

bool is_chosen(Theme theme, const Options& options) {
  return options.themes.empty() || std::ranges::contains(options.themes, theme_name(theme));
}

std::expected<std::vector<CatalogueEntry>, std::string> entries_of_files(const Options& options) {
  auto entries = text_of_files(options).and_then(read_entries);
  if (entries)
    std::erase_if(*entries, [&](const CatalogueEntry& one) { return !is_chosen(one.theme, options); });
  return entries;
}

Outcome with_network(const Options& options, auto work) {
  NetworkLoader loader(options.network_file, 1);
  return loader.evaluators().and_then([&](const std::vector<Evaluator*>& all) { return work(*all.front()); });
}

Outcome write_parts(const std::vector<CatalogueEntry>& entries, const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const char digit : std::string_view("0123456789abcdef")) files[std::string("part-") + digit + ".txt"];
  for (const CatalogueEntry& entry : entries) {
    files["index.txt"] += index_line(entry) + '\n';
    files["part-" + entry.id.substr(0, 1) + ".txt"] += write_entry(entry) + '\n';
  }
  for (const auto& [name, text] : files) {
    if (Outcome written = write_file(folder / name, text); !written) return written;
  }
  return {};
}

}  // namespace

Outcome print_games(const Options& options) {
  return with_network(options, [&](Evaluator& network) -> Outcome {
    for (int i = 0; i < options.count; ++i)
      std::cout << game_line(play_game(options.seed + i, network)) << '\n';
    return {};
  });
}

Outcome print_candidates(const Options& options) {
  const auto games = text_of_files(options);
  if (!games) return std::unexpected(games.error());
  std::map<Theme, int> wanted;
  for (const std::string_view name : kThemeNames) {
    const Theme theme = theme_named(name).value();
    if (is_chosen(theme, options)) wanted[theme] = options.count * quota_of(theme);
  }
  return with_network(options, [&](Evaluator& network) -> Outcome {
    Prospector prospector(wanted, options.seed, network);
    std::istringstream lines(*games);
    std::size_t printed = 0;
    for (std::string line; !prospector.has_enough() && std::getline(lines, line);) {
      const std::optional<Position> game = read_game_line(line);
      if (!game) return std::unexpected("a line is not a game");
      prospector.search(*game);
      while (printed < prospector.candidates().size())
        std::cout << write_entry(prospector.candidates()[printed++]) << '\n' << std::flush;
    }
    return {};
  });
}

Outcome write_catalogue(const Options& options) {
  auto candidates = entries_of_files(options);
  if (!candidates) return std::unexpected(candidates.error());
  return with_network(options, [&](Evaluator& network) {
    return write_parts(select_problems(std::move(*candidates), network, std::cerr), options.folder);
  });
}

Outcome print_sheet(const Options& options) {
  auto entries = entries_of_files(options);
  if (!entries) return std::unexpected(entries.error());
  std::vector<CatalogueEntry> sample = sample_of(std::move(*entries), options.count, options.seed);
  std::ranges::stable_sort(sample, {},
                           [](const CatalogueEntry& one) { return std::pair(one.theme, one.rating); });
  std::cout << contact_sheet(sample);
  return {};
}

}  // namespace ponnuki::miner
