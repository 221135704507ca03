#include "coach/causes.h"

#include <algorithm>

#include "coach/gaps.h"
#include "coach/siege.h"
#include "coach/tactics.h"

namespace ponnuki {
namespace {

// Moves this near each other are about the same part of the board.
constexpr int kSameArea = 2;
// A lone stone is given up and taken too lightly to be said to live or die.
constexpr std::size_t kSmallestGroup = 2;
constexpr float kSurelyHeld = 0.5F;
// A claim about size alone takes a wider margin than the others.
constexpr float kClearlySmaller = 2 * kSmallestMistake;

std::vector<Move> joined(std::vector<Move> first, const std::vector<Move>& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

bool are_near(Point first, Point second) {
  return !first.is_pass() && !second.is_pass() && distance(first, second) <= kSameArea;
}

class Inquiry {
 public:
  Inquiry(MoveReader& reader, const Sequel& played, const Sequel& best)
      : reader_(reader),
        before_(reader.position()),
        played_(played),
        best_(best),
        move_(played.move),
        own_(stone_of(move_.colour)),
        theirs_(stone_of(opponent(move_.colour))) {}

  // In the order that a teacher would look: at the move itself, at ataris, and then further afield.
  Finding conclude() {
    for (const auto suspect :
         {&Inquiry::filled_own_eye, &Inquiry::ran_in_ladder, &Inquiry::chain_in_self_atari,
          &Inquiry::overlooked_atari, &Inquiry::self_atari, &Inquiry::chased_in_broken_ladder,
          &Inquiry::open_border, &Inquiry::missed_ladder, &Inquiry::allowed_cut, &Inquiry::life_and_death,
          &Inquiry::failed_to_connect, &Inquiry::too_small}) {
      if (Suspicion found = (this->*suspect)()) return *std::move(found);
    }
    return {};
  }

 private:
  using Suspicion = std::optional<Finding>;

  bool placed_stone() const { return !move_.point.is_pass() && played_.position.grid()[move_.point] == own_; }
  // How much more the mover holds these points after the best move.
  float swing(const std::vector<Point>& points) const {
    return best_.hold_on(points) - played_.hold_on(points);
  }
  float stake(const std::vector<Point>& points) const {
    return swing(points) * static_cast<float>(points.size());
  }

  Suspicion filled_own_eye() {
    if (!placed_stone() || !before_.grid().is_eye(move_.point, move_.colour)) return {};
    Finding finding{.cause = Cause::FilledOwnEye, .points = {move_.point}};
    finding.stones = played_.position.grid().connected(move_.point);
    std::erase(finding.stones, move_.point);
    if (dies(finding.stones) && surely_dies(finding.stones))
      finding.line = capture_after_mistake(finding.stones[0]);
    return finding;
  }

  Suspicion ran_in_ladder() {
    if (!placed_stone() || played_.position.board().in_atari(move_.point)) return {};
    const auto was_in_atari = [&](Point near) {
      return before_.grid()[near] == own_ && before_.board().in_atari(near);
    };
    if (std::ranges::none_of(move_.point.neighbours(), was_in_atari)) return {};
    return captured_after_all(Cause::RanInLadder);
  }

  Suspicion self_atari() {
    if (!placed_stone() || !played_.position.board().in_atari(move_.point)) return {};
    Suspicion finding = captured_after_all(Cause::SelfAtari);
    if (finding) finding->points = {played_.position.board().last_liberty(move_.point)};
    return finding;
  }

  // One stone thrown away matters less than an atari elsewhere; a chain does not.
  Suspicion chain_in_self_atari() {
    return placed_stone() && played_.position.board().chain_size(move_.point) > 1 ? self_atari()
                                                                                  : Suspicion();
  }

  Suspicion captured_after_all(Cause cause) const {
    const Chain chain = played_.position.grid().connected(move_.point);
    const std::vector<Move> capture = ladder_line(played_.position, move_.point);
    if (capture.empty()) return {};
    // A lone stone on a point that the mover keeps is bait, as in a snapback.
    if (chain.size() == 1 && played_.hold_on(chain) > kClearlyHeld) return {};
    return Finding{.cause = cause, .stones = chain, .line = joined({move_}, capture)};
  }

  // Of the chains in atari on both sides, the one that cost most.
  Suspicion overlooked_atari() {
    Suspicion worst;
    const auto consider = [&](Finding finding) {
      if (!worst || stake(finding.stones) > stake(worst->stones)) worst = std::move(finding);
    };
    const Board& board = played_.position.board();
    for (const Chain& chain : chains_with_liberties(before_.grid(), move_.colour, 1)) {
      const Point liberty = before_.board().last_liberty(chain[0]);
      if (liberty == move_.point || board[chain[0]] != own_ || !board.in_atari(chain[0])) continue;
      const std::vector<Move> capture = ladder_line(played_.position, chain[0]);
      const std::vector<Point> escapes = atari_escapes(before_, chain[0]);
      const bool best_saves = std::ranges::contains(escapes, best_.move.point);
      if (capture.empty() || escapes.empty() || (!best_saves && swing(chain) < kChangesHands)) continue;
      consider({.cause = Cause::LeftInAtari,
                .stones = chain,
                .points = {liberty},
                .line = joined({move_}, capture)});
    }
    for (const Chain& chain : chains_with_liberties(before_.grid(), opponent(move_.colour), 1)) {
      const std::vector<Move> capture = ladder_line(before_, chain[0]);
      if (capture.empty() || board[chain[0]] != theirs_) continue;
      if (capture[0] != best_.move && swing(chain) < kChangesHands) continue;
      consider({.cause = Cause::MissedCapture, .stones = chain, .line = capture});
    }
    return worst;
  }

  Suspicion missed_ladder() {
    for (const Chain& chain : chains_with_liberties(before_.grid(), opponent(move_.colour), 2)) {
      if (swing(chain) < kChangesHands || !best_.position.board().in_atari(chain[0])) continue;
      if (!atari_escapes(best_.position, chain[0]).empty()) continue;
      const Move run{opponent(move_.colour), best_.position.board().last_liberty(chain[0])};
      const Move answer = best_.position.is_legal(run) ? run : Move{run.colour, Point::pass()};
      const std::vector<Move> capture = ladder_line(best_.position.after(answer), chain[0]);
      if (capture.empty()) continue;
      return Finding{
          .cause = Cause::MissedCapture, .stones = chain, .line = joined({best_.move, answer}, capture)};
    }
    return {};
  }

  Suspicion chased_in_broken_ladder() {
    if (!placed_stone()) return {};
    const Grid& grid = played_.position.grid();
    for (const Point stone : grid.adjacent({move_.point}, theirs_)) {
      if (!played_.position.board().in_atari(stone)) continue;
      const Chain chain = grid.connected(stone);
      const std::vector<Move> escape = broken_ladder_line(played_.position, stone);
      // Most ataris that can be answered are not ladders: it takes a few steps, behind or ahead.
      const std::size_t steps_needed = has_just_run(chain) ? 3 : 7;
      if (escape.size() < steps_needed || played_.hold_on(chain) > kChangesHands) continue;
      return Finding{.cause = Cause::ChasedInBrokenLadder, .stones = chain, .line = joined({move_}, escape)};
    }
    return {};
  }

  bool has_just_run(const Chain& chain) const {
    if (before_.moves().empty() || chain.size() < 2) return false;
    const Point last = before_.moves().back().point;
    if (!std::ranges::contains(chain, last)) return false;
    const Board earlier(before_.grid_before(1));
    return std::ranges::any_of(
        last.neighbours(), [&](Point near) { return earlier[near] == theirs_ && earlier.in_atari(near); });
  }

  Suspicion open_border() {
    if (!move_.point.is_pass()) return {};
    std::vector<Point> gaps = find_gaps(played_, best_);
    if (gaps.empty()) return {};
    return Finding{.cause = Cause::PassedWithOpenBorder, .points = std::move(gaps), .line = played_.line};
  }

  Suspicion allowed_cut() { return cut_at(played_.reply()); }
  // The opponent may have forcing moves to make before the cut.
  Suspicion failed_to_connect() { return cut_at(best_.move.point); }

  Suspicion cut_at(Point point) const {
    const Move cut{opponent(move_.colour), point};

    std::vector<Point> stones = stones_cut_by(played_.position, cut);
    if (stones.empty()) return {};
    // The best move may prevent the cut, or only make it harmless.
    const bool prevented =
        are_near(cut.point, best_.move.point) && stones_cut_by(best_.position, cut).empty();
    if (!prevented && (best_.reply() == cut.point || swing(stones) < kClearlyHeld)) return {};
    return Finding{
        .cause = Cause::AllowedCut, .stones = std::move(stones), .points = {cut.point}, .line = {move_, cut}};
  }

  // Whether the mover holds these points after the best move and loses them after the one played.
  bool dies(const std::vector<Point>& stones) const {
    return best_.hold_on(stones) > kClearlyHeld && played_.hold_on(stones) < -kClearlyHeld;
  }

  // Life, death and size rest on estimates, so they are stated only when a second search agrees.
  std::pair<Sequel, Sequel> second_opinions() const {
    return {reader_.second_opinion_of(move_.point), reader_.second_opinion_of(best_.move.point)};
  }

  bool surely_dies(const std::vector<Point>& stones) const {
    const auto [played, best] = second_opinions();
    // A stone that really changes hands is worth two points, less whatever is gained in return.
    const float loss = std::min(best.lead - played.lead, best_.lead - played_.lead);
    return best.hold_on(stones) > kSurelyHeld && played.hold_on(stones) < -kSurelyHeld &&
           loss >= static_cast<float>(stones.size());
  }

  // Every chain of one side whose fate the move changed, largest first.
  std::vector<Chain> chains_at_stake(Cell side) const {
    std::vector<Chain> chains = before_.grid().components(side);
    std::erase_if(chains, [&](const Chain& chain) {
      return played_.position.grid()[chain[0]] != side || !dies(chain);
    });
    std::ranges::stable_sort(chains, std::greater(), &Chain::size);
    return chains;
  }

  std::vector<Move> capture_after_mistake(Point stone) const {
    if (const auto ladder = ladder_line(played_.position, stone); !ladder.empty())
      return joined({move_}, ladder);
    return capture_in(played_, stone, 2);
  }

  // Reads the fight on from the first moves of a sequel, or failing that from all that the search expects.
  std::vector<Move> capture_in(const Sequel& sequel, Point stone, std::size_t first_moves) const {
    Position position = before_;
    std::vector<Move> line;
    for (const Move move : sequel.line) {
      position = position.after(move);
      line.push_back(move);
      if (position.grid()[stone] != before_.grid()[stone]) return line;
      if (line.size() != first_moves && line.size() != sequel.line.size()) continue;
      if (const auto rest = read_siege(position, stone, reader_.network()); !rest.empty())
        return joined(line, rest);
    }
    return {};
  }

  Suspicion life_and_death() {
    const std::vector<Chain> lost = chains_at_stake(own_);
    const std::vector<Chain> spared = chains_at_stake(theirs_);
    const bool own_group = !lost.empty() && (spared.empty() || lost[0].size() >= spared[0].size());
    if (own_group) return group_taken_by(Cause::GroupDied, lost, capture_after_mistake(lost[0][0]));
    if (spared.empty()) return {};
    return group_taken_by(Cause::MissedCapture, spared, capture_in(best_, spared[0][0], 1));
  }

  // Names only the chains that the line really takes off.
  Suspicion group_taken_by(Cause cause, const std::vector<Chain>& chains, std::vector<Move> line) const {
    Position end = before_;
    for (const Move move : line) {
      if (!end.play(move)) return {};
    }
    Finding finding{.cause = cause, .line = std::move(line)};
    for (const Chain& chain : chains) {
      const auto is_gone = [&](Point stone) { return end.grid()[stone] != before_.grid()[stone]; };
      if (std::ranges::all_of(chain, is_gone))
        finding.stones.insert(finding.stones.end(), chain.begin(), chain.end());
    }
    return finding.stones.size() >= kSmallestGroup && surely_dies(finding.stones) ? finding : Suspicion();
  }

  Suspicion too_small() {
    const Point big = best_.move.point;
    if (big.is_pass()) return {};
    if (move_.point.is_pass())
      return Finding{.cause = Cause::PassedTooSoon, .points = {big}, .line = played_.line};
    // Captures and close fighting are not a matter of size.
    const int contacts =
        before_.grid().count_neighbours(big, own_) + before_.grid().count_neighbours(big, theirs_);
    if (are_near(big, move_.point) || contacts > 1 || !played_.position.last_captured().empty()) return {};
    if (best_.lead - played_.lead < kClearlySmaller) return {};
    // When much of the loss lies in stones changing hands, the point was urgent and not merely big.
    float in_stones = 0;
    for (const Cell side : {own_, theirs_}) {
      for (const Chain& chain : before_.grid().components(side))
        in_stones += swing(chain) > kChangesHands ? stake(chain) : 0;
    }
    if (in_stones * 4 > best_.lead - played_.lead) return {};
    const float idle = reader_.sequel_of(Point::pass()).lead;
    const float gain = played_.lead - idle;
    // A move that is much worse than a pass did harm, which is not the same as being small.
    if (gain < -kSmallestMistake || gain * 2 > best_.lead - idle) return {};
    if (const auto [played, best] = second_opinions(); best.lead - played.lead < kClearlySmaller) return {};
    return Finding{.cause = Cause::PlayedSmall, .points = {big}, .line = played_.line};
  }

  MoveReader& reader_;
  const Position& before_;
  const Sequel& played_;
  const Sequel& best_;
  Move move_;
  Cell own_;
  Cell theirs_;
};

}  // namespace

Finding find_cause(MoveReader& reader, const Sequel& played, const Sequel& best) {
  return Inquiry(reader, played, best).conclude();
}

}  // namespace ponnuki
