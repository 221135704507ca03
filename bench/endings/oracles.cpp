#include "oracles.h"

#include <algorithm>
#include <format>
#include <sstream>

#include "cli/child_process.h"
#include "rules/area.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

// The share at which online-go.com's scoring calls a stone dead.
constexpr float kPlain = 0.7F;

// Black's share of each point.
std::vector<float> referee_ownership(const Grid& grid, Colour first, Evaluator& referee) {
  const Position position(grid, first, 0);
  std::vector<float> shares(grid.size().area());
  for (const int symmetry : {0, 3, 5, 6}) {
    const auto ownership = referee.evaluate({&position, symmetry}).ownership;
    for (std::size_t i = 0; i < shares.size(); ++i)
      shares[i] += static_cast<float>(sign_of(first)) * ownership[i] / 4;
  }
  return shares;
}

}  // namespace

RefereeOpinion ask_referee(const Grid& grid, Evaluator& referee) {
  const auto best = referee_ownership(grid, Colour::Black, referee);
  const auto worst = referee_ownership(grid, Colour::White, referee);
  const auto is_plain = [&](Point point) {
    return worst[grid.size().offset(point)] > kPlain || best[grid.size().offset(point)] < -kPlain;
  };
  RefereeOpinion opinion;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const auto& chain : grid.components(stone_of(colour))) {
      float share = 0;
      for (const Point stone : chain)
        share += best[grid.size().offset(stone)] + worst[grid.size().offset(stone)];
      if (static_cast<float>(sign_of(colour)) * share < 0)
        opinion.dead.insert(opinion.dead.end(), chain.begin(), chain.end());
      opinion.is_clean = opinion.is_clean && std::ranges::all_of(chain, is_plain);
    }
  }
  std::ranges::sort(opinion.dead);
  const auto uncounted = count_area(grid, opinion.dead).owners.all(Cell::Empty);
  opinion.is_clean = opinion.is_clean && std::ranges::none_of(uncounted, is_plain);
  return opinion;
}

std::optional<std::vector<Point>> dead_by_gnugo(const Grid& grid) {
  ChildProcess gnugo("gnugo --mode gtp --chinese-rules --positional-superko");
  const auto ask = [&](const std::string& command) -> std::optional<std::string> {
    gnugo.write_line(command);
    std::string reply;
    while (const auto line = gnugo.read_line()) {
      if (line->empty()) return reply.substr(1);
      reply += *line + ' ';
    }
    return std::nullopt;
  };
  ask(std::format("boardsize {}", grid.size().width));
  for (const Point point : grid.points()) {
    if (is_stone(grid[point]))
      ask(std::format("play {} {}", grid[point] == Cell::Black ? 'b' : 'w', vertex_name(point, grid.size())));
  }
  const auto reply = ask("final_status_list dead");
  if (!reply) return std::nullopt;
  std::vector<Point> dead;
  std::istringstream words(*reply);
  for (std::string vertex; words >> vertex;) dead.push_back(parse_vertex(vertex, grid.size()).value());
  std::ranges::sort(dead);
  return dead;
}

}  // namespace ponnuki
