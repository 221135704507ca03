#pragma once

#include <array>
#include <string_view>

#include "reading/solver/solver.h"
#include "rules/position.h"

// Solves a bare position, as a book prints it: finds the stones at stake, and frames the fight over them.
namespace ponnuki {

// What the side to move does with its best move.
enum class FightResult : std::uint8_t {
  Unknown,
  // A pass would do as well.
  Settled,
  Kills,
  Lives,
  Ko,
  Seki,
  Captures,
  Escapes,
  Connects,
  Cuts,
};

// Indexed by FightResult.
inline constexpr auto kFightResultNames = std::to_array<std::string_view>(
    {"unknown", "settled", "kills", "lives", "ko", "seki", "captures", "escapes", "connects", "cuts"});

// For a solution of the problem's own position.
FightResult result_of(const Problem& problem, const Solution& solution);

struct SolvedPosition {
  // Nothing if no stones are weak, or if every fight is too large to frame.
  std::optional<Problem> problem;
  Solution solution;
  FightResult result = FightResult::Unknown;
  // False if the result was shown only with less room for the defender than kUsualMargin, or if it is
  // Settled and another fight was left unread.
  bool proven = false;
};

// The largest fight in which the next move matters. With `marked` stones, only fights over those.
SolvedPosition solve_position(const Position& position, const std::vector<Point>& marked, Solver& solver,
                              Allowance& allowance);

}  // namespace ponnuki
