#include "net/inputs.h"

#include <algorithm>
#include <cmath>

#include "net/symmetry.h"
#include "rules/area.h"
#include "rules/ladder.h"
#include "rules/life.h"
#include "rules/score.h"

namespace ponnuki {
namespace {

// The constants of this file are those of KataGo's version 7 inputs, on which the network was trained.
constexpr int kHistoryMoves = 5;
constexpr int kLadderBoards = 3;  // The present board and the two before it.

// Where a name stands for a run of inputs, it is the first of them.
enum Plane : std::uint8_t {
  OwnStone = 1,
  OpposingStone = 2,
  Liberties = 3,
  Repetition = 6,
  RecentMove = 9,
  Laddered = 14,
  LadderAttack = 17,
  OwnArea = 18,
  OpposingArea = 19,
};

enum Global : std::uint8_t {
  RecentPass = 0,
  Komi = 5,
  Superko = 6,
  PositionalSuperko = 7,
  Suicide = 8,
  TerritoryScoring = 9,
  SekiTax = 10,
  PassEndsGame = 14,
  HasAdvantage = 15,
  Advantage = 16,
  KomiParity = 18,
};

using Planes = PointMap<std::uint32_t>;

constexpr std::uint32_t plane_bit(int plane) {
  return 1U << plane;
}

void mark_stones(const Position& position, Planes& planes) {
  const Board& board = position.board();
  const Colour own = position.to_move();
  for (const Point point : board.size().points()) {
    if (board[point] == Cell::Empty) {
      if (position.check({own, point}) == std::unexpected(Refusal::Repetition)) {
        planes[point] |= plane_bit(Repetition);
      }
    } else if (board.head(point) == point) {
      const int liberties = board.liberties<4>(point).size();
      std::uint32_t bits = plane_bit(board[point] == stone_of(own) ? OwnStone : OpposingStone);
      if (liberties >= 1 && liberties <= 3) bits |= plane_bit(Liberties + liberties - 1);
      board.for_each_stone(point, [&](Point stone) { planes[stone] |= bits; });
    }
  }
}

// Returns how many more points the side to move has.
int mark_area(const Position& position, Planes& planes) {
  const Grid safe = pass_alive_area(position.grid(), position.rules().allows_suicide);
  const Grid counted = count_area(position.grid()).owners;
  int margin = 0;
  for (const Point point : safe.points()) {
    const Cell owner = safe[point] == Cell::Empty ? counted[point] : safe[point];
    if (owner == Cell::Empty) continue;
    const bool own = owner == stone_of(position.to_move());
    planes[point] |= plane_bit(own ? OwnArea : OpposingArea);
    margin += own ? 1 : -1;
  }
  return margin;
}

// Sets `bits` on the laddered chains of an earlier board, and on the present one the attacks too.
void mark_ladders(const Position& position, int moves_ago, std::uint32_t bits, Planes& planes) {
  const Board board = moves_ago == 0 ? position.board() : Board(position.grid_before(moves_ago));
  LadderReader reader(board.grid(), position.ko_before(moves_ago).point);
  for (const Point point : board.size().points()) {
    if (board[point] == Cell::Empty || board.head(point) != point) continue;
    const int liberties = board.liberties<3>(point).size();
    const PointList<2> attacks = liberties == 2 ? reader.working_attacks(point) : PointList<2>{};
    if (liberties == 1 ? !reader.is_caught(point) : attacks.empty()) continue;
    board.for_each_stone(point, [&](Point stone) { planes[stone] |= bits; });
    if (moves_ago > 0 || board[point] == stone_of(position.to_move())) continue;
    for (const Point attack : attacks) planes[attack] |= plane_bit(LadderAttack);
  }
}

void mark_history(const Position& position, int visible, Planes& planes, NetworkInputs& inputs) {
  for (int age = 0; age < visible; ++age) {
    const Point point = position.moves()[position.move_count() - 1 - age].point;
    if (point.is_pass()) {
      inputs.global[RecentPass + age] = 1;
    } else {
      planes[point] |= plane_bit(RecentMove + age);
    }
  }
  inputs.global[PassEndsGame] = inputs.global[RecentPass];

  // The oldest visible board also stands in for those before it.
  const int oldest = std::min(visible, kLadderBoards - 1);
  for (int age = 0; age <= oldest; ++age) {
    const int end = age == oldest ? kLadderBoards : age + 1;
    mark_ladders(position, age, plane_bit(Laddered + end) - plane_bit(Laddered + age), planes);
  }
}

void mark_rules(const Rules& rules, NetworkInputs& inputs) {
  if (rules.ko != KoRule::Simple) {
    inputs.global[Superko] = 1;
    inputs.global[PositionalSuperko] = rules.ko == KoRule::Positional ? 0.5F : -0.5F;
  }
  inputs.global[Suicide] = rules.allows_suicide ? 1 : 0;
  inputs.global[TerritoryScoring] = rules.scoring == Scoring::Territory ? 1 : 0;
  inputs.global[SekiTax] = rules.has_points_in_seki ? 0 : 1;
}

// Under rules with a friendly pass, one pass after a stone never ends the game: dead stones are agreed on.
bool has_friendly_pass_next(const Position& position) {
  return position.rules().has_friendly_pass && position.rules().scoring == Scoring::Area &&
         position.trailing_passes() == 1;
}

// `behind` is whether the side to move would lose a count of the area as it stands.
bool hides_history(const Query& query, bool behind) {
  if (query.position->trailing_passes() == 0) return false;
  return query.pass_history == PassHistory::Hidden || has_friendly_pass_next(*query.position) ||
         (query.pass_history == PassHistory::HiddenWhenBehind && behind);
}

// A triangle wave that is 0 at each whole komi, and rises through those that allow a draw.
float komi_parity(float komi, int area) {
  const float shifted = komi - static_cast<float>(area % 2);
  const float phase = shifted - 2 * std::floor(shifted / 2);
  if (phase < 0.5F) return phase;
  return phase < 1.5F ? 1 - phase : phase - 2;
}

}  // namespace

int visible_moves(const Position& position) {
  const std::vector<Move>& moves = position.moves();
  Colour mover = opponent(position.to_move());
  int visible = 0;
  for (int i = position.move_count() - 1; i >= 0 && visible < kHistoryMoves; --i) {
    if (moves[i].colour != mover) break;
    ++visible;
    if (i > 0 && moves[i].point.is_pass() && moves[i - 1].point.is_pass()) break;
    mover = opponent(mover);
  }
  return visible;
}

NetworkInputs encode_inputs(const Query& query) {
  const Position& position = *query.position;
  const Size size = position.size();
  NetworkInputs inputs{static_cast<std::size_t>(size.width), static_cast<std::size_t>(size.height)};

  const double komi_limit = size.area() + 20;
  const auto komi = static_cast<float>(
      std::clamp(-sign_of(position.to_move()) * area_komi(position), -komi_limit, komi_limit));
  inputs.global[Komi] = komi / 20;
  mark_rules(position.rules(), inputs);
  inputs.global[HasAdvantage] = query.advantage != 0 ? 1 : 0;
  inputs.global[Advantage] = std::clamp(query.advantage, -3.0F, 3.0F) / 2;

  Planes planes;
  mark_stones(position, planes);
  bool behind = false;
  if (position.rules().scoring == Scoring::Area) {
    inputs.global[KomiParity] = komi_parity(komi, size.area());
    behind = static_cast<float>(mark_area(position, planes)) + komi <= 0;
  }
  const bool hidden = hides_history(query, behind);
  mark_history(position, hidden ? 0 : visible_moves(position), planes, inputs);

  inputs.planes.resize(size.area());
  for (const Point point : size.points()) {
    inputs.planes[size.offset(under_symmetry(point, query.symmetry, size))] = planes[point];
  }
  return inputs;
}

}  // namespace ponnuki
