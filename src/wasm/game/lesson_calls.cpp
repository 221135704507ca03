// The guide's lessons, as web/src/platform/engine/lesson-calls.ts declares them.

#include <emscripten/bind.h>

#include "binding.h"
#include "campaign/lesson_run.h"
#include "game/board_view.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

Json lesson_count_json(const Position& position) {
  const AreaCount count = count_area(position.grid());
  return {
      {"black", count.area(Colour::Black)}, {"white", count.area(Colour::White)}, {"komi", position.komi()}};
}

// Where the reader stands after trying `points` in turn, and what came of the last.
Json follow_lesson(const JsonReader& in) {
  const Lesson* lesson = find_lesson(in["id"].text(kMaxArea));
  if (lesson == nullptr) {
    in["id"].reject();
    return {};
  }
  LessonRun run(*lesson);
  const Size size = run.position().size();
  Json last;
  for (const JsonReader& point : in["points"].items(kMaxMoves)) {
    const LessonTry outcome = run.attempt(read_point(point, size));
    last = {{"point", point.json()},
            {"isRight", outcome.right},
            {"refusal", outcome.refusal ? refusal_json(*outcome.refusal) : Json()},
            {"captured", outcome.captured},
            {"reply", outcome.reply ? point_json(*outcome.reply, size) : Json()}};
  }
  const Grid& grid = run.position().grid();
  const Emphasis emphasis = lesson->emphasis;
  const bool shows_owners = emphasis == Emphasis::Territory || emphasis == Emphasis::Count;
  return {{"board", board_view(run.position())},
          {"step", run.step()},
          {"answers", array_json(run.answers(), [&](Point point) { return point_json(point, size); })},
          {"liberties", emphasis == Emphasis::Liberties
                            ? points_json(grid.adjacent(run.subject(), Cell::Empty), size)
                            : Json::array()},
          {"owners", shows_owners ? grid_json(count_area(grid).owners) : Json()},
          {"count", emphasis == Emphasis::Count ? lesson_count_json(run.position()) : Json()},
          {"last", last}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(lesson_calls) {
  expose("followLesson", follow_lesson);
}

}  // namespace ponnuki
