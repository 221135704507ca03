#pragma once

#include "coach/review.h"
#include "wire/json.h"

// The coach's results as they are sent to the page and stored there. In the names of calls and stored fields,
// a QuickEvaluation is a "glance" and a MoveAnalysis a "study".
namespace ponnuki {

Json moves_json(std::span<const Move> moves, Size size);
// Adds the field `stones`. If they are several chains, it also adds `chains`, with one stone of each.
Json with_named_stones(Json object, const std::vector<Point>& stones, Size size);
Json finding_json(const Finding& finding, Size size);

Json evaluation_json(const QuickEvaluation& evaluation, Size size);
Json analysis_json(const MoveAnalysis& analysis, Size size);

// These read back only what choosing turning points and moments depends on.
QuickEvaluation read_evaluation(const JsonReader& in, Size size);
MoveAnalysis read_analysis(const JsonReader& in, Size size);

float read_score(const JsonReader& in);
// Rounded to hundredths, which keeps stored reviews short.
Json score_json(float points);

}  // namespace ponnuki
