#pragma once

#include <map>
#include <set>

#include "miner/finds.h"
#include "net/evaluator.h"
#include "problems/catalogue.h"

namespace ponnuki::miner {

// Searches games for candidates: problems that are solved and fit to print, but not yet rated or fully
// proven.
class Prospector {
 public:
  // Looks for `wanted` candidates of each theme. `network` must outlive it.
  Prospector(std::map<Theme, int> wanted, std::uint64_t seed, Evaluator& network)
      : wanted_(std::move(wanted)), random_(seed), network_(network) {}

  void search(const Position& game);
  bool has_enough() const;
  const std::vector<CatalogueEntry>& candidates() const { return candidates_; }

 private:
  bool wants(Theme theme) const;
  bool is_new(const Grid& grid, const Points& points, std::uint64_t kind);
  void search_tactics(const Grid& played, Point last_move, std::span<const Theme> themes);
  void search_what_if(const Grid& played, Point last_move, std::span<const Theme> themes, int depth);
  void search_group(Lead group, std::set<Theme>& open);
  // `group` is black. `open` are the themes that the game has yet to give.
  void search_variation(const Lead& group, std::set<Theme>& open);
  void search_borders(const Position& game);
  bool keep(const Find& find);

  std::map<Theme, int> wanted_;
  Random random_;
  Evaluator& network_;
  std::set<std::uint64_t> seen_;
  // The stones of this game that have been a tactical theme's target, which none may be twice.
  std::map<Theme, PointMap<bool>> used_;
  std::vector<CatalogueEntry> candidates_;
};

}  // namespace ponnuki::miner
