#pragma once

#include <span>
#include <string_view>

#include "rules/position.h"

namespace ponnuki {

// What a lesson's board points out as it is played.
enum class Emphasis { Nothing, Liberties, Territory, Count };

// One idea of the guide, on a small board. The reader is Black. The words are the page's.
struct Lesson {
  std::string_view id;
  std::string_view picture;
  // Every right way through, with commas between: the reader's move, White's reply, and so on.
  // "*" is any point. "A5!" is a move for the reader to try and the rules to refuse, so it has no reply.
  // Without any, the lesson is a ladder on `subject`, and the engine reads which ataris work.
  std::string_view lines;
  // A stone of the chain that the lesson is about.
  std::string_view subject;
  Emphasis emphasis = Emphasis::Nothing;
  // A move that White makes before the reader's first.
  std::string_view opening;
};

// In the guide's order.
std::span<const Lesson> lessons();

// Null when there is no such lesson.
const Lesson* find_lesson(std::string_view id);

}  // namespace ponnuki
