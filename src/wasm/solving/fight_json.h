#pragma once

#include "problems/fight_play.h"
#include "wire/json.h"

// web/src/platform/engine/fight-values.ts has the same shapes.
namespace ponnuki {

Json stake_json(Stake stake);

Json achievement_json(Achievement achievement);
Json judgement_json(Judgement judgement);
Json reason_json(Reason reason);

// The moves of both sides, which may be passes.
std::vector<Point> read_played(const JsonReader& in, Size size);

// `position` is the one that the player's move has left.
Json response_json(const FightResponse& response, const Position& position);

}  // namespace ponnuki
