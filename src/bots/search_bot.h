#pragma once

#include "bots/bot_base.h"
#include "bots/roster.h"
#include "search/guided_search.h"

namespace ponnuki {

// Expert, Master and the top of the ladder: search guided by the network.
class SearchBot : public BotBase {
 public:
  // Without `visits` it thinks by time, on every thread that it is given.
  SearchBot(std::optional<int> visits, const BotResources& resources);

 private:
  Task<Pick> pick(const Position& position, const MoveRequest& request,
                  const CandidateMoves& candidates) override;
  const Candidate& vary_opening(const Position& position, const Analysis& analysis);

  std::optional<int> visits_;
  GuidedSearch search_;
};

}  // namespace ponnuki
