#include <algorithm>

#include "judge/enclosure.h"
#include "judge/fight_solver.h"
#include "judge/groups.h"
#include "judge/judge.h"
#include "search/shape.h"
#include "search/survey.h"
#include "search/tactics.h"

namespace ponnuki {
namespace {

// The owner gives up after this many moves. A line that fails, or is too long to follow, is tried with fewer.
constexpr std::array kResistances{10, 4, 1};
constexpr std::size_t kReadableLine = 24;
constexpr int kLongestCapture = 80;
constexpr int kCaptureReadingSteps = 200'000;
constexpr int kStepsPerCaptureMove = 10'000;
// Without the network, this many of the likeliest moves are each tried in a few playouts.
constexpr int kMovesPlayedOut = 4;
constexpr int kPlayoutsPerMove = 16;

// Plays out the capture of one chain, for both sides.
class Hunt {
 public:
  Hunt(Position position, Point stone, const Presumption& presumption, Evaluator* network, Random& random,
       FightSolver& solver)
      : position_(std::move(position)),
        prey_(stone),
        owner_(colour_of(position_.grid()[stone])),
        hunter_(opponent(owner_)),
        presumption_(presumption),
        network_(network),
        random_(random),
        solver_(solver) {}

  // Until every one of `stones` has come off. Empty if the owner gets away.
  std::vector<Move> run(std::vector<Point> stones, int resistance) {
    std::vector<Move> line;
    position_.set_to_move(owner_);
    while (!stones.empty()) {
      if (std::ssize(line) >= kLongestCapture) return {};
      if (!std::ranges::contains(stones, prey_)) prey_ = stones.front();
      const Colour mover = position_.to_move();
      const Move move{mover, mover == hunter_ ? attack() : resistance-- > 0 ? resist() : Point::pass()};
      if (mover == hunter_ && move.point.is_pass()) return {};
      position_.play(move).value();
      line.push_back(move);
      std::erase_if(stones, [&](Point stone) { return grid()[stone] != stone_of(owner_); });
    }
    return line;
  }

 private:
  struct Option {
    Point point;
    double appeal;
  };

  const Grid& grid() const { return position_.grid(); }

  // The liberties of the prey and of the chains short of liberties that it leans on, and the points next to
  // those.
  std::vector<Point> nearby_points() const {
    const auto chain = grid().connected(prey_);
    std::vector<Point> points = grid().adjacent(chain, Cell::Empty);
    std::vector<Point> stones = grid().adjacent(chain, stone_of(hunter_));
    for (const Cell cell : {Cell::Black, Cell::White})
      std::ranges::copy(grid().adjacent(points, cell), std::back_inserter(stones));
    std::ranges::copy(grid().adjacent(points, Cell::Empty), std::back_inserter(points));
    for (const Point stone : stones) {
      if (const auto liberties = position_.board().liberties<4>(stone); !liberties.full())
        points.insert(points.end(), liberties.begin(), liberties.end());
    }
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    return points;
  }

  // How much a move looks like the next step, to a player who does not read. Zero for a senseless one.
  double plain_appeal(Move move, const Tactics& tactics) const {
    const Board& board = position_.board();
    const bool captures = board.stones_captured_by(move) > 0;
    const bool touches_prey = std::ranges::any_of(move.point.neighbours(), [&](Point near) {
      return grid()[near] == stone_of(owner_) && board.head(near) == board.head(prey_);
    });
    if (move.colour == hunter_ && touches_prey && board.in_atari(prey_)) return 1000;
    if (grid().is_eye(move.point, move.colour) && tactics.rescues + tactics.guards == 0) return 0;
    double appeal = 1 + grid().count_neighbours(move.point, Cell::Empty);
    if (touches_prey) appeal *= move.colour == hunter_ ? 20 : 2;
    if (captures || tactics.rescues > 0 || vital_point(grid(), move.point) == move.point) appeal *= 30;
    if (captures || !board.is_self_atari(move)) return appeal;
    return move.colour == hunter_ && makes_killing_shape(grid(), move) ? appeal / 8 : 0;
  }

  // Best first.
  std::vector<Option> options(Colour mover) {
    const auto tactics = read_tactics(position_.board(), mover);
    std::vector<float> policy;
    if (network_ != nullptr)
      policy = network_->evaluate({&position_, random_.below(kSymmetries), PassHistory::Hidden}).policy;
    std::vector<Option> found;
    for (const Point point : nearby_points()) {
      if (!position_.is_legal({mover, point})) continue;
      double appeal = plain_appeal({mover, point}, tactics[point]);
      // The network sees no hurry to take dead stones, so its word counts only where it is emphatic.
      if (!policy.empty()) appeal *= 0.01 + policy[grid().size().offset(point)];
      if (appeal > 0) found.push_back({point, appeal});
    }
    std::ranges::stable_sort(found, std::greater(), &Option::appeal);
    return found;
  }

  Point best_by_playouts(Colour mover, const std::vector<Option>& choices) {
    Point best;
    float best_share = -2;
    for (const Option& option :
         std::span(choices).first(std::min<std::size_t>(choices.size(), kMovesPlayedOut))) {
      Board board = position_.board();
      board.play({mover, option.point});
      const float share = static_cast<float>(sign_of(mover)) *
                          survey_playouts(board, opponent(mover), kPlayoutsPerMove, random_)
                              .ownership[grid().size().offset(prey_)];
      // A likelier move keeps its place against a difference that may be chance.
      if (share < best_share + 0.3F) continue;
      best = option.point;
      best_share = share;
    }
    return best;
  }

  Point best_of(Colour mover, const std::vector<Option>& choices) {
    if (choices.empty()) return Point::pass();
    return network_ != nullptr ? choices.front().point : best_by_playouts(mover, choices);
  }

  Point resist() { return best_of(owner_, options(owner_)); }

  // The likeliest move that reading shows to kill. It may be one that looks senseless, as in a bent four.
  std::optional<Point> killing_move(const Fight& fight, const std::vector<Option>& choices) {
    std::vector<Point> points;
    std::ranges::transform(choices, std::back_inserter(points), &Option::point);
    std::ranges::copy_if(position_.legal_points(hunter_), std::back_inserter(points), [&](Point point) {
      return std::ranges::find(choices, point, &Option::point) == choices.end();
    });
    const Fight::Nodes prize = fight.nodes_at(grid().connected(prey_));
    for (const Point point : points) {
      const Fight::Nodes node = fight.node_at(point);
      const auto next = node == 0 ? std::nullopt : fight.after(fight.start(), hunter_, node);
      if (!next) continue;
      const auto kills = solver_.can_take(fight, *next, prize, hunter_, owner_, kStepsPerCaptureMove);
      if (!kills) break;
      if (*kills) return point;
    }
    return std::nullopt;
  }

  Point attack() {
    const std::vector<Option> choices = options(hunter_);
    const auto fight = enclose(grid(), prey_, presumption_);
    const auto read = fight ? killing_move(*fight, choices) : std::nullopt;
    return read ? *read : best_of(hunter_, choices);
  }

  Position position_;
  Point prey_;
  Colour owner_;
  Colour hunter_;
  const Presumption& presumption_;
  Evaluator* network_;
  Random& random_;
  FightSolver& solver_;
};

}  // namespace

std::vector<Move> show_capture(const Position& position, Point stone, Evaluator* network,
                               std::uint64_t seed) {
  const Grid& grid = position.grid();
  if (!grid.size().contains(stone) || !is_stone(grid[stone])) return {};
  Random random(seed);
  const Fates fates = decide_fates(grid, network, random);
  const auto groups = form_groups(grid, fates);
  const GroupVerdict& group = *std::ranges::find_if(
      groups, [&](const GroupVerdict& one) { return std::ranges::contains(one.stones, stone); });
  if (group.life != Life::Dead && !group.unsettled) return {};

  FightSolver solver(kCaptureReadingSteps);
  std::vector<Move> shortest;
  for (const int resistance : kResistances) {
    auto line =
        Hunt(position, stone, fates.presumption, network, random, solver).run(group.stones, resistance);
    if (!line.empty() && (shortest.empty() || line.size() < shortest.size())) shortest = std::move(line);
    if (!shortest.empty() && shortest.size() <= kReadableLine) break;
  }
  return shortest;
}

}  // namespace ponnuki
