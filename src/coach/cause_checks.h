#pragma once

#include <optional>

#include "coach/finding.h"
#include "coach/move_analysis.h"
#include "coach/move_comparison.h"

// One check for each way in which a move can be a mistake; causes.cpp lists them in order. A check finds
// nothing unless its fact holds after the move played and not after the best one.
namespace ponnuki {

// The fewest stones that are said to live or die. A lone stone is given up and taken too lightly for that.
inline constexpr std::size_t kSmallestGroup = 2;

// atari_causes.cpp: what the rules and ladders establish.
std::optional<Finding> check_ran_in_ladder(const MoveComparison& moves);
// Of two stones or more.
std::optional<Finding> check_chain_in_self_atari(const MoveComparison& moves);
// One stone thrown away matters less than an atari or a group elsewhere.
std::optional<Finding> check_stone_in_self_atari(const MoveComparison& moves);
// Of the chains of either side that were in atari, the one whose neglect cost most.
std::optional<Finding> check_overlooked_atari(const MoveComparison& moves);
std::optional<Finding> check_missed_ladder(const MoveComparison& moves);
std::optional<Finding> check_broken_ladder(const MoveComparison& moves);
std::optional<Finding> check_wrong_side(const MoveComparison& moves);

// group_causes.cpp: eyes, cuts, life and death.
Task<std::optional<Finding>> check_filled_eye(const MoveComparison& moves);
std::optional<Finding> check_cut_by_reply(const MoveComparison& moves);
// For when the opponent has forcing moves to make before it cuts.
std::optional<Finding> check_cut_at_best_move(const MoveComparison& moves);
Task<std::optional<Finding>> check_life_and_death(const MoveComparison& moves);

// territory_causes.cpp: borders, and the size of moves.
std::optional<Finding> check_open_border(const MoveComparison& moves);
std::optional<Finding> check_early_pass(const MoveComparison& moves);
std::optional<Finding> check_territory(const MoveComparison& moves);
std::optional<Finding> check_key_point(const MoveComparison& moves);
// For ground that is not yet anyone's.
std::optional<Finding> check_open_ground(const MoveComparison& moves);
// For a stone wasted on the first line, which is the thing to learn whatever else was at stake.
Task<std::optional<Finding>> check_edge_move(const MoveComparison& moves);
Task<std::optional<Finding>> check_small_move(const MoveComparison& moves);

// strength_causes.cpp: fights that are too large to be played out.
std::optional<Finding> check_capturing_race(const MoveComparison& moves);
std::optional<Finding> check_missed_life_or_kill(const MoveComparison& moves);
std::optional<Finding> check_weak_group(const MoveComparison& moves);
// For a group that gains much, though no one attack on it is expected.
std::optional<Finding> check_missed_defence(const MoveComparison& moves);
// For a group of either side that the best move helps or harms, without settling its fate.
std::optional<Finding> check_contested_group(const MoveComparison& moves);
std::optional<Finding> check_missed_cut(const MoveComparison& moves);

// waste_causes.cpp: moves that do next to nothing.
Task<std::optional<Finding>> check_wasted_move(const MoveComparison& moves);
Task<std::optional<Finding>> check_needless_answer(const MoveComparison& moves);
// What the move played gains, if that is little and the mover's `stones` are dead after either move.
// Their capture then costs nothing, and the points are lost by wasting a move.
Task<std::optional<float>> worth_if_lost_anyway(const MoveComparison& moves, std::vector<Point> stones);

// order_causes.cpp: moves at the wrong time.
std::optional<Finding> check_ko_threat(const MoveComparison& moves);
std::optional<Finding> check_bad_exchange(const MoveComparison& moves);
std::optional<Finding> check_gote_before_sente(const MoveComparison& moves);

}  // namespace ponnuki
