#include "reading/solver/analysis.h"

#include <algorithm>

#include "reading/solver/finish.h"
#include "reading/solver/liberties.h"
#include "reading/solver/reasons.h"

namespace ponnuki::solver {
namespace {

// Questions that compete for an allowance take turns, which start at this many nodes and double.
constexpr std::int64_t kFirstTurn = 256;
// A line is shown for at most this many moves.
constexpr std::size_t kLongestShownLine = 40;

FightState on_terms(FightState state, Terms terms) {
  state.threats = static_cast<std::int8_t>(terms.threats);
  return state;
}

// Terms on which the side to move has `threats` more than the other.
Terms with_threats(const FightState& state, int threats, Colour pressing) {
  return {pressing, threats * sign_of(state.mover)};
}

}  // namespace

Analysis::Analysis(const FightGraph& graph, ProofTable& table, Allowance& allowance)
    : graph_(graph),
      allowance_(allowance),
      searches_{{graph, Colour::Black, table, allowance}, {graph, Colour::White, table, allowance}} {}

FightState Analysis::after(std::span<const Point> played) const {
  FightState state = graph_.start();
  for (const Point point : played) {
    const Liberties liberties(graph_, state);
    const int node = graph_.node_at(point);
    const bool is_legal = (liberties.legal_moves() & only(node)) != 0;
    state = is_legal ? graph_.after_move(state, node, liberties.captured_by(node))
                     : FightGraph::after_pass(state);
  }
  return state;
}

Proof Analysis::prove(const FightState& state, Terms terms, std::int64_t nodes) {
  return searches_[terms.pressing].prove(on_terms(state, terms), nodes);
}

std::vector<Branch> Analysis::branches(const FightState& state, Terms terms) {
  std::vector<Branch> all = searches_[terms.pressing].branches(on_terms(state, terms));
  std::erase_if(all, [](const Branch& branch) { return branch.node == kNoNode; });
  return all;
}

Grade Analysis::grade(const FightState& state) {
  const Terms losing_kos = with_threats(state, -kKoThreats, usually_pressing(graph_));
  const Proof outright = prove(state, losing_kos);
  if (!outright.is_solved()) return {};
  const Grade grade = outright.wins() ? Grade{Achievement::Success, losing_kos} : grade_ko(state);

  // A defender that is not captured may be alive only in seki. Then it cannot press on to two eyes.
  const bool is_defender = state.mover == kDefender;
  const bool survives = grade.achievement == (is_defender ? Achievement::Success : Achievement::Failure);
  if (graph_.stake() != Stake::Life || !survives) return grade;
  const Terms for_eyes = with_threats(state, -kKoThreats, kDefender);
  const Proof eyes = prove(state, for_eyes);
  if (!is_defender) return eyes.wins() ? Grade{Achievement::Seki, for_eyes} : grade;
  if (eyes.wins()) return {Achievement::Success, for_eyes};
  return eyes.loses() ? Grade{Achievement::Seki, losing_kos} : grade;
}

// For a side that does not win outright: the fewest threats with which it does.
Grade Analysis::grade_ko(const FightState& state) {
  Grade grade{Achievement::Failure, with_threats(state, kKoThreats, usually_pressing(graph_))};
  for (int threats = kKoThreats; threats > -kKoThreats; --threats) {
    const Terms terms = with_threats(state, threats, usually_pressing(graph_));
    const Proof proof = prove(state, terms);
    if (!proof.is_solved() && threats == kKoThreats) return {};
    if (!proof.wins()) break;
    grade = {Achievement::Ko, terms};
  }
  return grade;
}

Analysis::Winners Analysis::winning_moves(const FightState& state, Terms terms, std::size_t enough) {
  std::vector<Branch> open = branches(state, terms);
  Winners winners;
  for (std::int64_t turn = kFirstTurn;; turn *= 2) {
    std::erase_if(open, [&](const Branch& branch) {
      if (branch.proof.loses()) winners.branches.push_back(branch);
      return branch.proof.is_solved();
    });
    if (open.empty() || winners.branches.size() >= enough || allowance_.is_spent()) break;
    const std::int64_t used_before = allowance_.used();
    for (Branch& branch : open) branch.proof = searches_[terms.pressing].prove(branch.state, turn);
    // Searches that stop short of their turns, unsolved, have run into the longest line.
    const bool is_stuck = allowance_.used() - used_before < turn &&
                          std::ranges::none_of(open, [](const Branch& one) { return one.proof.is_solved(); });
    if (is_stuck) break;
  }
  winners.is_complete = open.empty();
  std::ranges::stable_sort(winners.branches, {}, [](const Branch& branch) { return branch.proof.effort; });
  return winners;
}

// The hardest move to answer has the largest refutation, among those that need an answer at all.
std::optional<Branch> Analysis::most_stubborn(const FightState& state, Terms terms) {
  ProofSearch& search = searches_[terms.pressing];
  std::vector<Branch> moves = branches(state, terms);
  // Moves that the proof passed over as irrelevant threaten nothing.
  std::erase_if(moves, [](const Branch& branch) { return !branch.proof.wins(); });
  std::ranges::stable_sort(moves, std::greater(), [](const Branch& branch) { return branch.proof.effort; });
  for (const Branch& move : moves) {
    const bool is_idle = ((only(move.node) | move.captured) & move.proof.zone) == 0;
    if (!is_idle && !search.prove(FightGraph::after_pass(move.state)).loses()) return move;
  }
  return std::nullopt;
}

std::optional<Branch> Analysis::most_promising(const FightState& state) {
  for (const int threats : {-kKoThreats, kKoThreats}) {
    std::vector<Branch> moves = branches(state, with_threats(state, threats, usually_pressing(graph_)));
    std::erase_if(moves, [](const Branch& branch) { return branch.proof.wins(); });
    if (moves.empty()) continue;
    // The search spends longest on the move that it finds hardest to refute.
    return std::ranges::max(moves, {}, [](const Branch& branch) {
      return std::tuple(branch.proof.loses(), branch.proof.effort, ~branch.proof.disproof);
    });
  }
  return std::nullopt;
}

Step Analysis::step(const FightState& state, Grade grade) {
  if (const auto finished = find_finish(graph_, state))
    return {.reason = reason_for(graph_, state, finished->finish)};
  if (grade.achievement == Achievement::Unknown) return {.move = most_promising(state)};
  if (grade.achievement == Achievement::Failure) {
    if (auto move = most_stubborn(state, grade.terms)) return {.move = move};
    if (allowance_.is_spent()) return {};
    return {.reason = reason_when_unopposed(graph_.stake(), opponent(state.mover))};
  }
  if (grade.achievement == Achievement::Ko && state.ko != kNoNode) return {.reason = Reason::Ko};
  if (grade.achievement == Achievement::Seki && can_pass(state, grade) &&
      can_pass(FightGraph::after_pass(state), this->grade(FightGraph::after_pass(state)))) {
    return {.reason = Reason::Seki};
  }
  const Winners winners = winning_moves(state, grade.terms, 1);
  if (winners.branches.empty()) return {};
  return {.move = winners.branches.front()};
}

bool Analysis::can_pass(const FightState& state, Grade grade) {
  return grade.achievement == Achievement::Failure ||
         prove(FightGraph::after_pass(state), grade.terms).loses();
}

BestPlay Analysis::best_play(const Branch& first) {
  BestPlay play{.line = {first}};
  while (play.line.size() < kLongestShownLine) {
    const FightState state = play.line.back().state;
    const Grade now = grade(state);
    const Step next = step(state, now);
    play.reason = next.reason;
    if (!next.move || now.achievement == Achievement::Unknown) break;
    play.line.push_back(*next.move);
  }
  return play;
}

}  // namespace ponnuki::solver
