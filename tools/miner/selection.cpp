#include "miner/selection.h"

#include <format>
#include <map>
#include <ostream>
#include <set>

#include "miner/looks.h"
#include "miner/rating.h"
#include "miner/second_opinion.h"
#include "miner/shapes.h"
#include "problems/proof.h"

namespace ponnuki::miner {
namespace {

// Indexed by Theme.
constexpr auto kQuotas = std::to_array({380, 220, 150, 130, 110, 110, 90, 80, 120, 360, 400, 90, 60, 80});
// Problems that have the same stones round the target and the answer differ only in their setting.
constexpr int kMostOfOneShape = 2;

class ThemeSelector {
 public:
  ThemeSelector(Evaluator& network, std::set<std::string>& ids) : network_(network), ids_(ids) {}

  // Gives the entry its tempting move and its rating, or says why it is turned down.
  std::expected<void, std::string> admit(CatalogueEntry& entry) {
    const Problem& problem = entry.problem;
    int& alike = shapes_[shape_key(problem.grid, joined(problem.target, entry.answers))];
    if (ids_.contains(entry.id) || alike == kMostOfOneShape) return std::unexpected("alike");
    const std::optional<Point> tempting = tempting_move(entry, network_);
    if (!tempting) return std::unexpected("without a tempting move");
    entry.tempting = *tempting;
    if (entry.theme != Theme::Border && !holds_in_wider_zone(entry))
      return std::unexpected("different in a wider zone");
    if (!prove_entry(entry)) return std::unexpected("not proven");
    entry.rating = rating_of(measure_difficulty(problem, network_));
    ids_.insert(entry.id);
    ++alike;
    return {};
  }

 private:
  Evaluator& network_;
  std::set<std::string>& ids_;
  std::map<std::uint64_t, int> shapes_;
};

}  // namespace

int quota_of(Theme theme) {
  return kQuotas.at(static_cast<std::size_t>(theme));
}

std::vector<CatalogueEntry> select_problems(std::vector<CatalogueEntry> candidates, Evaluator& network,
                                            std::ostream& log) {
  std::map<Theme, std::multimap<int, CatalogueEntry>> by_looks;
  for (CatalogueEntry& entry : candidates) {
    if (const std::optional<int> flaws = blemishes(entry))
      by_looks[entry.theme].emplace(*flaws, std::move(entry));
  }
  std::vector<CatalogueEntry> chosen;
  std::set<std::string> ids;
  for (auto& [theme, entries] : by_looks) {
    ThemeSelector selector(network, ids);
    std::map<std::string, int> refusals;
    int count = 0;
    for (auto& [flaws, entry] : entries) {
      if (const auto admitted = selector.admit(entry); !admitted) {
        ++refusals[admitted.error()];
        continue;
      }
      chosen.push_back(std::move(entry));
      if (++count == quota_of(theme)) break;
    }
    log << std::format("{}: {} of {}", theme_name(theme), count, entries.size());
    for (const auto& [why, times] : refusals) log << std::format("; {} {}", times, why);
    log << '\n' << std::flush;
  }
  std::ranges::sort(chosen, {}, &CatalogueEntry::id);
  return chosen;
}

}  // namespace ponnuki::miner
