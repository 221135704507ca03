#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/colour.h"

namespace ponnuki {

// How a game was decided. Forfeit and Unstated come only from records made elsewhere. Capture ends capture
// Go, and a long cycle under simple ko gives NoResult.
enum class Finish { Count, Resignation, Time, Forfeit, Unstated, Capture, NoResult };

struct Result {
  Finish finish = Finish::Count;
  // Nobody, in a draw.
  std::optional<Colour> winner;
  // In points, after a count.
  double margin = 0;

  // `black_lead` includes komi.
  static Result of_count(double black_lead);

  bool operator==(const Result&) const = default;
};

// "B+3.5", "W+R", "0" or "Void", as SGF's RE and GTP's final_score write it.
std::string result_code(const Result& result);

// Reads SGF's RE, in upper or lower case. Nothing for an unknown result, or for free text.
std::optional<Result> parse_result(std::string_view code);

}  // namespace ponnuki
