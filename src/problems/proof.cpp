#include "problems/proof.h"

#include "problems/border_gap.h"
#include "problems/fight_play.h"
#include "problems/problem_id.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

// The player's own moves. A ladder across 9×9 takes fewer.
constexpr std::size_t kLongestSolution = 16;

class EntryProver {
 public:
  explicit EntryProver(const CatalogueEntry& entry) : entry_(entry) {}

  std::expected<ProofCost, std::string> prove() {
    if (solver_.achievement(entry_.problem, {}, allowance_) != goal_of(entry_.theme))
      return std::unexpected("the goal is not the most that Black achieves");
    const auto right = right_moves({});
    if (!right) return std::unexpected(right.error());
    if (!std::ranges::is_permutation(*right, entry_.answers))
      return std::unexpected("the right moves are " + names(*right));
    if (!position_after(entry_.problem, {{entry_.tempting}}) ||
        std::ranges::contains(*right, entry_.tempting) || !response_to({entry_.tempting}).reply) {
      return std::unexpected("the tempting move is not a wrong move that White answers");
    }
    for (const Point first : entry_.answers) {
      if (const auto played = play_to_the_end({first}); !played) return std::unexpected(played.error());
    }
    cost_.nodes = allowance_.used();
    return cost_;
  }

 private:
  std::string names(const std::vector<Point>& points) const {
    std::string text;
    for (const Point point : points)
      text += (text.empty() ? "" : " ") + vertex_name(point, entry_.problem.grid.size());
    return text;
  }

  // The judgement is Unknown if the reply costs too much.
  FightResponse response_to(const std::vector<Point>& played) {
    const std::int64_t before = allowance_.used();
    const FightResponse response = allowance_.within(kNodesForReply, [&] {
      const FightResponse found = respond(entry_.problem, goal_of(entry_.theme), played, solver_, allowance_);
      return allowance_.is_spent() ? FightResponse() : found;
    });
    ++cost_.replies;
    cost_.longest_reply = std::max(cost_.longest_reply, allowance_.used() - before);
    return response;
  }

  // Tries every legal move after `played`. The pass stands for those outside the zone, as it does in the
  // solver.
  std::expected<std::vector<Point>, std::string> right_moves(std::vector<Point> played) {
    std::vector<Point> moves = position_after(entry_.problem, played).value().legal_points(Colour::Black);
    std::erase_if(moves, [&](Point move) { return !std::ranges::contains(entry_.problem.zone, move); });
    moves.push_back(Point::pass());
    std::vector<Point> right;
    for (const Point move : moves) {
      played.push_back(move);
      const Judgement judgement = response_to(played).judgement;
      if (judgement == Judgement::Unknown)
        return std::unexpected("no reply within the limit to " + names(played));
      if (judgement == Judgement::Right) right.push_back(move);
      played.pop_back();
    }
    return right;
  }

  std::expected<void, std::string> play_to_the_end(std::vector<Point> played) {
    while (played.size() < 2 * kLongestSolution) {
      const FightResponse response = response_to(played);
      if (response.judgement != Judgement::Right) break;
      if (response.reason) return {};
      played.push_back(response.reply.value());
      if (const auto right = right_moves(played); !right) return std::unexpected(right.error());
      played.push_back(best_move(entry_.problem, played, solver_, allowance_));
    }
    return std::unexpected("no plain success after " + names(played));
  }

  const CatalogueEntry& entry_;
  Solver solver_;
  Allowance allowance_{kNodesForProof};
  ProofCost cost_;
};

}  // namespace

std::expected<ProofCost, std::string> prove_entry(const CatalogueEntry& entry) {
  const Grid& grid = entry.problem.grid;
  if (entry.id != problem_id(grid, Colour::Black)) return std::unexpected("the id is not the position's");
  if (entry.answers.size() > kMostAnswers) return std::unexpected("there are too many answers");
  if (entry.theme == Theme::Border && !all_close_a_border(grid, entry.answers))
    return std::unexpected("an answer does not close the border by the count");
  return EntryProver(entry).prove();
}

}  // namespace ponnuki
