#pragma once

#include "reading/solver/framing.h"
#include "reading/solver/solver.h"
#include "support/diagram.h"

namespace ponnuki::testing {

// The diagram in the upper left corner of a larger board. Points are named as on the diagram alone.
class Corner {
 public:
  explicit Corner(const std::string& diagram, int side = 13)
      : drawn_(grid_of(diagram)), grid_(Size::square(side)) {
    for (const Point point : drawn_.points()) grid_.set(point, drawn_[point]);
  }

  std::vector<Point> points(const std::string& vertices) const {
    std::vector<Point> found;
    std::istringstream words(vertices);
    for (std::string vertex; words >> vertex;) found.push_back(at(drawn_, vertex));
    return found;
  }

  const Grid& grid() const { return grid_; }
  std::string names_of(const std::vector<Point>& points) const { return names(drawn_, points); }

  Problem problem(Stake stake, const std::string& target, Colour to_move) const {
    const auto stones = points(target);
    Problem framed = (stake == Stake::Life      ? frame_life(grid_, stones)
                      : stake == Stake::Capture ? frame_capture(grid_, stones)
                                                : frame_connection(grid_, stones))
                         .value();
    framed.to_move = to_move;
    return framed;
  }

  // Such as "success B3", "ko A2 B1" or "failure".
  std::string solve(Stake stake, const std::string& target, Colour to_move) const {
    Allowance allowance(kAmpleNodes);
    const Solution solution = Solver().solve(problem(stake, target, to_move), {}, allowance);
    constexpr std::array kWords{"unknown", "failure", "ko", "seki", "success"};
    const std::string word = kWords.at(static_cast<std::size_t>(solution.achievement));
    return solution.moves.empty() ? word : word + " " + names(drawn_, solution.moves);
  }

  std::string black_attacks(const std::string& target) const {
    return solve(Stake::Life, target, Colour::Black);
  }
  std::string white_defends(const std::string& target) const {
    return solve(Stake::Life, target, Colour::White);
  }

  Reply reply(Stake stake, const std::string& target, Colour first, const std::string& played) const {
    Allowance allowance(kAmpleNodes);
    return Solver().reply(problem(stake, target, first), points(played), allowance);
  }

 private:
  static constexpr std::int64_t kAmpleNodes = 200'000;

  Grid drawn_;
  Grid grid_;
};

}  // namespace ponnuki::testing
