#include "campaign/lesson_run.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "campaign/picture.h"
#include "rules/ladder.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

constexpr Colour kReader = Colour::Black;

Point named_point(std::string_view name, Size size) {
  return parse_vertex(name, size).value_or(Point::pass());
}

}  // namespace

LessonRun::LessonRun(const Lesson& lesson)
    : position_(grid_from_picture(lesson.picture), kReader, kDefaultKomi),
      lines_(read_lines(lesson.lines)),
      subject_(named_point(lesson.subject, position_.size())) {
  if (!subject_.is_pass()) subject_stone_ = position_.grid()[subject_];
  if (!lesson.opening.empty())
    position_.play({opponent(kReader), named_point(lesson.opening, position_.size())}).value();
}

std::vector<LessonRun::Line> LessonRun::read_lines(std::string_view text) const {
  std::vector<Line> lines;
  if (text == "*") {
    for (const Point point : position_.grid().points()) lines.push_back({{point, {}}});
    return lines;
  }
  for (const auto words : std::views::split(text, ',')) {
    Line& line = lines.emplace_back();
    bool is_reply = false;
    for (const auto letters : std::views::split(words, ' ')) {
      const std::string_view word(letters);
      if (word.empty()) continue;
      const Point point = named_point(word.substr(0, word.find('!')), position_.size());
      if (is_reply) {
        line.back().reply = point;
      } else {
        line.push_back({point, {}});
      }
      is_reply = !is_reply && !word.ends_with('!');
    }
  }
  return lines;
}

std::vector<LessonRun::Turn> LessonRun::ladder_turns() const {
  if (subject().empty()) return {};
  const auto liberties = position_.board().liberties<2>(subject_);
  if (liberties.size() == 1) return {{liberties[0], {}}};
  std::vector<Turn> found;
  for (const Point atari : LadderReader(position_.grid()).working_attacks(subject_))
    found.push_back({atari, atari == liberties[0] ? liberties[1] : liberties[0]});
  return found;
}

std::vector<LessonRun::Turn> LessonRun::turns() const {
  if (lines_.empty()) return ladder_turns();
  std::vector<Turn> found;
  for (const Line& line : lines_) {
    if (std::cmp_less(step_, line.size())) found.push_back(line[step_]);
  }
  return found;
}

std::vector<Point> LessonRun::answers() const {
  std::vector<Point> points;
  for (const Turn& turn : turns()) {
    if (!std::ranges::contains(points, turn.answer)) points.push_back(turn.answer);
  }
  return points;
}

std::vector<Point> LessonRun::subject() const {
  if (subject_.is_pass()) return position_.grid().all(stone_of(kReader));
  if (position_.grid()[subject_] != subject_stone_) return {};
  return position_.grid().connected(subject_);
}

LessonTry LessonRun::attempt(Point point) {
  LessonTry outcome;
  if (const auto legal = position_.check({kReader, point}); !legal) outcome.refusal = legal.error();
  const std::vector<Turn> open = turns();
  const auto turn = std::ranges::find(open, point, &Turn::answer);
  if (turn == open.end()) return outcome;

  outcome.right = true;
  std::erase_if(lines_, [&](const Line& line) {
    return std::cmp_greater_equal(step_, line.size()) || line[step_].answer != point;
  });
  ++step_;
  if (!position_.play({kReader, point})) return outcome;
  outcome.captured = static_cast<int>(position_.last_captured().size());
  if (const std::optional<Point> reply = turn->reply) {
    // At the end of a ladder, running on can be suicide.
    outcome.reply = position_.is_legal({opponent(kReader), *reply}) ? *reply : Point::pass();
    position_.play({opponent(kReader), *outcome.reply}).value();
  }
  return outcome;
}

}  // namespace ponnuki
