#include "search/root_moves.h"

#include <algorithm>
#include <cmath>

#include "net/evaluator.h"
#include "net/symmetry.h"

namespace ponnuki {
namespace {

// The move played is the one with the best lower confidence bound (LCB), which lies this many standard errors
// below its mean (KataGo's lcbStdevs).
constexpr double kLcbStandardErrors = 5;
// Where a reported line is cut off. By judgement.
constexpr std::size_t kLongestLine = 20;

std::vector<Point> line_from(const GuidedNode::Edge& first) {
  std::vector<Point> line{first.point};
  for (const GuidedNode* node = first.child; !node->edges.empty() && line.size() < kLongestLine;) {
    const auto& next = *std::ranges::max_element(node->edges, {}, &GuidedNode::Edge::visits);
    if (next.visits == 0) break;
    line.push_back(next.point);
    node = next.child;
  }
  return line;
}

Candidate candidate_of(const GuidedNode::Edge& edge, const GuidedNode::Means& means, Colour mover) {
  const auto side = static_cast<float>(sign_of(mover));
  return {.point = edge.point,
          .visits = edge.visits,
          .prior = edge.prior,
          .win = side > 0 ? means.win : 1 - means.win,
          .lead = side * means.lead,
          .score_stdev = means.score_stdev,
          .no_result = means.no_result,
          .utility = side * means.utility,
          .utility_lcb = side * means.utility,
          .line = edge.visits > 0 ? line_from(edge) : std::vector{edge.point}};
}

}  // namespace

std::vector<int> symmetries_of(const Grid& grid, const std::vector<GuidedNode::Edge>& edges) {
  const Size size = grid.size();
  PointMap<bool> is_move;
  for (const GuidedNode::Edge& edge : edges) {
    if (!edge.point.is_pass()) is_move[edge.point] = true;
  }
  std::vector<int> found;
  for (int symmetry = 1; symmetry < (size.width == size.height ? kSymmetries : kSymmetries / 2); ++symmetry) {
    bool holds = true;
    for (const Point point : size.points()) {
      const Point image = under_symmetry(point, symmetry, size);
      holds = holds && grid[image] == grid[point] && is_move[image] == is_move[point];
    }
    if (holds) found.push_back(symmetry);
  }
  return found;
}

void merge_symmetric_edges(std::vector<GuidedNode::Edge>& edges, std::span<const int> symmetries, Size size) {
  if (symmetries.empty()) return;
  std::vector<GuidedNode::Edge> merged;
  for (const GuidedNode::Edge& edge : edges) {
    const auto twin = std::ranges::find_if(merged, [&](const GuidedNode::Edge& kept) {
      return std::ranges::any_of(
          symmetries, [&](int symmetry) { return under_symmetry(kept.point, symmetry, size) == edge.point; });
    });
    if (twin == merged.end()) {
      merged.push_back(edge);
    } else {
      twin->prior += edge.prior;
    }
  }
  std::ranges::stable_sort(merged, std::greater(), &GuidedNode::Edge::prior);
  edges = std::move(merged);
}

std::vector<Candidate> ranked_candidates(const GuidedNode& root, const SearchParameters& parameters) {
  std::vector<Candidate> found;
  for (const GuidedNode::Edge& edge : root.edges) {
    if (edge.visits == 0) continue;
    const GuidedNode& child = *edge.child;
    const double standard_error = child.utility_stdev(1, 1.0 / child.visits) / std::sqrt(child.visits);
    found.push_back(candidate_of(edge, child.means, root.to_move));
    found.back().utility_lcb -= static_cast<float>(kLcbStandardErrors * standard_error);
  }
  if (found.empty()) return {candidate_of(root.edges.front(), root.means, root.to_move)};
  std::ranges::sort(found, std::greater(),
                    [](const Candidate& one) { return std::pair(one.visits, one.utility); });
  const double enough = std::max(2.0, double{kLeastVisitShareForLcb} * found.front().visits);
  const auto merit = [&](const Candidate& move) {
    return move.utility_lcb + parameters.prior_bonus * std::log(std::max(move.prior, 1e-9F));
  };
  auto best = found.begin();
  for (auto other = found.begin(); other != found.end() && other->visits >= enough; ++other) {
    if (merit(*other) > merit(*best)) best = other;
  }
  std::rotate(found.begin(), best, best + 1);
  return found;
}

std::vector<Candidate> with_images(std::vector<Candidate> candidates, std::span<const int> symmetries,
                                   Size size) {
  if (symmetries.empty()) return candidates;
  std::vector<Candidate> all;
  for (const Candidate& searched : candidates) {
    std::vector equivalents{searched};
    for (const int symmetry : symmetries) {
      Candidate image = searched;
      for (Point& point : image.line) point = under_symmetry(point, symmetry, size);
      image.point = image.line.front();
      image.symmetry_of = searched.point;
      if (!std::ranges::contains(equivalents, image.point, &Candidate::point)) equivalents.push_back(image);
    }
    for (Candidate& equivalent : equivalents) {
      equivalent.prior /= static_cast<float>(equivalents.size());
      all.push_back(std::move(equivalent));
    }
  }
  return all;
}

}  // namespace ponnuki
