#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/point.h"

namespace ponnuki {

// Why a move was a mistake. "Own" stones are the mover's. Each front door has its own words for these.
enum class Cause {
  // Nothing could be verified: give the points lost and the better move, and no more.
  Unknown,
  // Own `stones` had one liberty, `points[0]`, and the best move saves them. `line` ends in their capture.
  LeftInAtari,
  // Opposing `stones` could have been taken. `line` starts with the best move, in place of the
  // move played, and ends with them off the board: it is one move long when they were in atari.
  MissedCapture,
  // The move left its own chain, `stones`, with one liberty, `points[0]`. `line` ends in their capture.
  SelfAtari,
  // The move ran from atari, but `stones` are caught in a ladder, which `line` plays to the end.
  RanInLadder,
  // The move chased opposing `stones` in a ladder that they get out of. `line` ends with them free.
  ChasedInBrokenLadder,
  // The move filled `points[0]`, an eye of own `stones`. When that kills them, `line` ends in their
  // capture; otherwise it is empty, and the move was merely wasted.
  FilledOwnEye,
  // Own `stones` could have lived and now cannot. `line` ends in their capture.
  GroupDied,
  // The opponent can now separate own `stones` at `points[0]`. `line` goes on with the cut.
  AllowedCut,
  // The player passed with a gap at `points[0]`, which the best move closes. `line` shows the opponent coming
  // in.
  PassedWithOpenBorder,
  // The player passed while the better move, `points[0]`, was worth having.
  PassedTooSoon,
  // The move gained much less than `points[0]`, elsewhere, would have; no group was at stake. `line`
  // starts with that move.
  PlayedSmall,

  // As GroupDied, where the capture starts with a net or a snapback at `points[0]`.
  CaughtInNet,
  CaughtInSnapback,
  // Own `stones` now die, and the `opposing` ones that they touch live. After the best move it is the
  // reverse.
  LostCapturingRace,
  // Own `stones` live after the best move and die after this one, though too slowly to be played out.
  MissedLife,
  // The same for opposing `stones`, which now live. `line` starts with the best move.
  MissedKill,
  // Own `stones` are now unsettled and can be attacked at `points[0]`. The best move looks after them.
  LeftWeakGroup,
  // Opposing `stones` are unsettled after the best move, `points[0]`, with which `line` starts.
  MissedAttack,
  // The best move, `points[0]`, separates opposing `stones`. `line` starts with it.
  MissedCut,
  // The opponent can now play `points[0]`, and the rest of `points` is no longer own ground.
  LetTerritoryBeEntered,
  // The best move, `points[0]`, keeps the rest of `points` from becoming the opponent's. `line` starts with
  // it.
  MissedReduction,

  // The move gained little, since: own `stones`, which include it, are dead with or without it;
  AddedToDeadStones,
  // its stone, `stones`, dies in the opponent's ground;
  PlayedWhereItDies,
  // opposing `stones` live all the same, and its stone dies;
  AttackedLivingGroup,
  // own `stones` were safe without it (for this and the next two, `line` starts with the best move);
  DefendedSafeGroup,
  // opposing `stones` were dead without it;
  AttackedDeadStones,
  // the opponent's last move, `points[0]`, needed no answer.
  AnsweredNeedlessly,

  // The move was a ko threat, which the opponent ignores to end the ko at `points[0]`.
  WorthlessKoThreat,
  // The opponent answers the best move, `points[0]`, at `points[1]`, and the mover is then free, as
  // `line` shows. As it is, the opponent gets there first, at `points[2]`.
  GoteBeforeSente,
  // With the territories staked out, the move gained less than `points[0]`, elsewhere, would have. `line`
  // starts with that move.
  SmallerEndgame,
  // The opponent answers at `points[0]`, and the mover then plays the best move after all, as `line` shows.
  // So the exchange itself lost the points.
  BadExchange,
  // Own `stones` are in doubt, and clearly safer after the best move, `points[0]`, with which `line` starts.
  MissedDefence,
  // The opponent can now play `points[0]`, which is the best move's point or next to it.
  MissedKeyPoint,
  // The best move, `points[0]`, gains the rest of `points`, which are not yet either side's. `line` starts
  // with it.
  MissedBigPoint,
  // Both moves put opposing `stones` in atari. After the one played they run out at `points[0]`.
  AtariFromWrongSide,
};

// Indexed by Cause: the names under which causes are stored and given to other programs.
inline constexpr auto kCauseNames = std::to_array<std::string_view>({"unknown",
                                                                     "left-in-atari",
                                                                     "missed-capture",
                                                                     "self-atari",
                                                                     "ran-in-ladder",
                                                                     "chased-in-broken-ladder",
                                                                     "filled-own-eye",
                                                                     "group-died",
                                                                     "allowed-cut",
                                                                     "passed-with-open-border",
                                                                     "passed-too-soon",
                                                                     "played-small",
                                                                     "caught-in-net",
                                                                     "caught-in-snapback",
                                                                     "lost-capturing-race",
                                                                     "missed-life",
                                                                     "missed-kill",
                                                                     "left-weak-group",
                                                                     "missed-attack",
                                                                     "missed-cut",
                                                                     "let-territory-be-entered",
                                                                     "missed-reduction",
                                                                     "added-to-dead-stones",
                                                                     "played-where-it-dies",
                                                                     "attacked-living-group",
                                                                     "defended-safe-group",
                                                                     "attacked-dead-stones",
                                                                     "answered-needlessly",
                                                                     "worthless-ko-threat",
                                                                     "gote-before-sente",
                                                                     "smaller-endgame",
                                                                     "bad-exchange",
                                                                     "missed-defence",
                                                                     "missed-key-point",
                                                                     "missed-big-point",
                                                                     "atari-from-wrong-side"});
static_assert(kCauseNames.size() == static_cast<std::size_t>(Cause::AtariFromWrongSide) + 1);

constexpr std::string_view cause_name(Cause cause) {
  return kCauseNames.at(static_cast<std::size_t>(cause));
}

// Whether the rules or reading establish it. The others rest on the searches' estimates.
constexpr bool is_read_out(Cause cause) {
  using enum Cause;
  return std::ranges::contains(
      std::array{LeftInAtari, MissedCapture, SelfAtari, RanInLadder, ChasedInBrokenLadder, FilledOwnEye,
                 GroupDied, CaughtInNet, CaughtInSnapback, PassedWithOpenBorder},
      cause);
}

// What the better move would have done, beyond what the cause says.
struct Effect {
  enum class Kind {
    // Own stones plainly live after it, and plainly die after the move played.
    Saves,
    // The reverse, for opposing stones.
    Kills,
    // Own stones are safer after it, and on the whole likely to live.
    Strengthens,
    // Opposing stones are less safe after it.
    Attacks,
    // Empty points are more likely to be the mover's after it.
    BuildsGround,
    // The same, of points that are firmly the opponent's after the move played.
    ReducesGround,
  };

  Kind kind;
  // One of these is empty. The stones are whole chains, as they stand after the move played.
  std::vector<Point> stones;
  std::vector<Point> ground;
};

// Indexed by Effect::Kind.
inline constexpr auto kEffectNames = std::to_array<std::string_view>(
    {"saves", "kills", "strengthens", "attacks", "builds-ground", "reduces-ground"});

// A verified cause with what to show for it.
struct Finding {
  Cause cause = Cause::Unknown;
  // The stones that it is about, to be marked: whole chains as they stand after the move played, so they may
  // include its stone.
  std::vector<Point> stones;
  // Points to be marked.
  std::vector<Point> points;
  // Legal moves from the position BEFORE the mistake. The first is the mistake, unless said otherwise.
  std::vector<Move> line;
  // The other side of a capturing race.
  std::vector<Point> opposing;
  // For a cause that is a matter of size, and for a self-atari or a ladder of stones that were lost already:
  // the points that the move played gains over a pass. Never negative.
  std::optional<float> worth;
  std::optional<Effect> effect;
  // Where a ko is expected to be taken at `stones`.
  std::optional<Point> ko;
};

}  // namespace ponnuki
