// An answer to mirror Go, in which a player answers every move with its image through the centre. With little
// komi that can be enough to win, and a search does not see the cure, since it expects the opponent's best
// moves. The cure is a fight for the centre: the two sides' chains race, and the copier is one move behind.
#pragma once

#include <optional>

#include "net/evaluator.h"
#include "search/task.h"

namespace ponnuki {

// A point's image through the centre of the board.
Point mirror_image(Point point, Size size);

// The chance that the opponent of the side to move will copy the next move too, going by its latest replies.
// 0 until they are more than a coincidence.
float chance_of_copying(const Position& position);

// The first move of a line that captures the copier's central chain, if the side to move is behind and the
// line is the better gamble. `win` is its chance of winning by ordinary play.
Task<std::optional<Point>> punish_copying(const Position& position, float win, Evaluator& network);

}  // namespace ponnuki
