#include "problems/posed_problem.h"

#include "problems/orientation.h"
#include "reading/solver/stakes.h"

namespace ponnuki {
namespace {

Judgement judgement_by_book(BookValue value) {
  if (value == BookValue::Unstated) return Judgement::Unknown;
  return value == BookValue::Right ? Judgement::Right : Judgement::Wrong;
}

void follow_with(BookNotes& notes, const BookNotes& next) {
  notes.comment += (notes.comment.empty() || next.comment.empty() ? "" : "\n") + next.comment;
  notes.marks = next.marks;
}

std::vector<Point> with_move(std::span<const Point> played, Point move) {
  std::vector<Point> line(played.begin(), played.end());
  line.push_back(move);
  return line;
}

}  // namespace

PosedProblem::PosedProblem(const CatalogueEntry& entry, int orientation)
    : grid_(entry.problem.grid), player_(entry.problem.to_move), is_read_(true) {
  const Problem problem = oriented(entry.problem, orientation);
  const Achievement goal = goal_of(entry.theme);
  grid_ = problem.grid;
  player_ = problem.to_move;
  fight_ = KnownFight{problem, goal, aim_in(problem, goal, entry.theme)};
  for (const Point answer : entry.answers) answers_.push_back(oriented(answer, orientation, grid_.size()));
}

PosedProblem::PosedProblem(const SetProblem& set, AnswerTree book)
    : grid_(set.position.grid()),
      player_(set.position.to_move()),
      marked_(set.marked),
      book_(std::move(book)) {
  for (const std::size_t child : book_.root().children) {
    const AnswerNode& first = book_.nodes()[child];
    if (first.value == BookValue::Right && !first.move.is_pass()) answers_.push_back(first.move);
  }
}

std::optional<PosedProblem> PosedProblem::from_book(const Record& record) {
  const auto set = problem_in(record);
  if (!set) return std::nullopt;
  return PosedProblem(*set, answers_in(record, set->position.to_move()));
}

std::optional<Position> PosedProblem::position_after(std::span<const Point> played) const {
  return ponnuki::position_after(grid_, player_, played);
}

Crop PosedProblem::crop() const {
  if (fight_ && fight_->aim == Aim::CloseBorder) return crop_round({}, grid_.size());
  std::vector<Point> shown;
  if (fight_) shown = fight_->problem.zone;
  for (const Point point : grid_.points()) {
    if (is_stone(grid_[point])) shown.push_back(point);
  }
  for (const AnswerNode& node : book_.nodes()) {
    if (!node.move.is_pass()) shown.push_back(node.move);
    for (const PointMark& mark : node.notes.marks) shown.push_back(mark.point);
  }
  return crop_round(shown, grid_.size());
}

void PosedProblem::read_fight(Solver& solver, Allowance& allowance) {
  if (std::exchange(is_read_, true)) return;
  // A book may mark stones only so that its comment can point at them.
  std::vector<std::vector<Point>> targets{{}};
  if (is_target(grid_, marked_)) targets.insert(targets.begin(), marked_);
  for (const std::vector<Point>& target : targets) {
    const SolvedPosition solved = solve_position(position_after({}).value(), target, solver, allowance);
    if (!solved.problem || solved.result <= FightResult::Settled) continue;
    const Achievement goal = solved.solution.achievement;
    KnownFight found{*solved.problem, goal, aim_in(*solved.problem, goal, std::nullopt)};
    if (!agrees_with_book(found, solver, allowance)) continue;
    fight_ = std::move(found);
    return;
  }
}

// If not, the book is about something else, such as points or shape, and the solver's verdicts would mislead.
// A move that the solver has no time for counts neither way.
bool PosedProblem::agrees_with_book(const KnownFight& fight, Solver& solver, Allowance& allowance) const {
  return std::ranges::none_of(book_.root().children, [&](std::size_t child) {
    const AnswerNode& first = book_.nodes()[child];
    const std::array line{first.move};
    if (first.value == BookValue::Unstated || !position_after(line)) return false;
    const Judgement solvers = ponnuki::respond(fight.problem, fight.goal, line, solver, allowance).judgement;
    return solvers != Judgement::Unknown && solvers != judgement_by_book(first.value);
  });
}

const AnswerNode* PosedProblem::next_in_book(std::span<const Point> played) const {
  const AnswerNode* here = book_.find(played);
  const AnswerNode* next = here != nullptr ? book_.continuation(*here) : nullptr;
  return next != nullptr && position_after(with_move(played, next->move)) ? next : nullptr;
}

bool PosedProblem::book_responds(std::span<const Point> played) const {
  const AnswerNode* here = book_.find(played);
  if (here == nullptr || here->value == BookValue::Unstated) return false;
  return here->value == BookValue::Right || next_in_book(played) != nullptr;
}

bool PosedProblem::book_suggests(std::span<const Point> played) const {
  const AnswerNode* next = next_in_book(played);
  const bool is_players = played.size() % 2 == 0;
  return next != nullptr && (!is_players || next->value == BookValue::Right);
}

ProblemResponse PosedProblem::respond(std::span<const Point> played, Solver& solver,
                                      Allowance& allowance) const {
  ProblemResponse response;
  const AnswerNode* here = book_.find(played);
  if (here != nullptr) {
    response.notes = here->notes;
    response.fight.judgement = judgement_by_book(here->value);
  }
  const Judgement books = response.fight.judgement;
  if (fight_ && !book_responds(played)) {
    const FightResponse solvers = ponnuki::respond(fight_->problem, fight_->goal, played, solver, allowance);
    if (solvers.judgement != Judgement::Unknown &&
        (books == Judgement::Unknown || books == solvers.judgement)) {
      response.fight = solvers;
      if (solvers.reply) response.notes.marks.clear();
      response.is_over = solvers.reason.has_value();
      return response;
    }
  }
  const AnswerNode* reply = here == nullptr || here->is_solved ? nullptr : next_in_book(played);
  response.is_over = reply == nullptr || reply->is_solved || reply->children.empty();
  if (reply != nullptr) {
    response.fight.reply = reply->move;
    follow_with(response.notes, reply->notes);
  }
  return response;
}

std::optional<Point> PosedProblem::suggest(std::span<const Point> played, Solver& solver,
                                           Allowance& allowance) const {
  if (book_suggests(played)) return next_in_book(played)->move;
  if (!fight_) return std::nullopt;
  const Point move = best_move(fight_->problem, played, solver, allowance);
  if (move.is_pass() || allowance.is_spent()) return std::nullopt;
  return move;
}

}  // namespace ponnuki
