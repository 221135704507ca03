#pragma once

#include <optional>

#include "coach/finding.h"
#include "coach/searched_twice.h"

namespace ponnuki {

// What the best move does that `finding` leaves unsaid: the other side of a fight, or for a move that was
// small or wasted, what there was to gain instead.
std::optional<Effect> effect_of_best_move(const SearchedTwice& searches, const Finding& finding);

// Whether far more is lost on a group that neither the cause nor its effect names. The finding is then true,
// and beside the point.
bool leaves_out_main_group(const MoveComparison& moves, const Finding& finding);

// How much more is lost on stones that the finding does not name than on those that it does, as a share of
// the whole loss. From 0 to 1.
float untold_share(const MoveComparison& moves, const Finding& finding);

// Whether the finding calls stones saved that are not plainly alive, while the opposing stones against them
// are only put in doubt. That is a capturing race or a ko which is still to be fought.
bool hangs_on_open_fight(const MoveComparison& moves, const Finding& finding);

}  // namespace ponnuki
