#pragma once

#include "sgf/answer_tree.h"

// Reads what one node of a problem book says.
namespace ponnuki {

// Adds the node's comment, without the words that are meant for programs, and its marks.
void add_book_notes(BookNotes& notes, const Record& record, NodeId node);

// Whether the node calls its line right or wrong, in its comment, its name or a property.
BookValue stated_value(const GameTree& tree, NodeId node);

// Whether a comment sets a task, as "Black to live" does.
bool sets_a_task(const std::string& comment);

}  // namespace ponnuki
