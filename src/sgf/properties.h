#pragma once

#include <string_view>
#include <vector>

#include "sgf/game_tree.h"

// What the reader must know of SGF's properties, beyond their syntax.
namespace ponnuki {

// Whether people write its value: a comment, a name or a title.
bool is_free_text(std::string_view name);
// Whether it changes the stones, the turn or the count.
bool affects_play(std::string_view name);

// Turns FF[3]'s L and M into LB and MA, and leaves AP one value.
void modernise(std::vector<Property>& properties);

// Removes from a root's properties those that are about a move in it, and gives them.
std::vector<Property> take_move_annotations(std::vector<Property>& root);

// Whether a value of AP is ours, of any version.
bool names_ponnuki(std::string_view application);

}  // namespace ponnuki
