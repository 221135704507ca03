#pragma once

#include "coach/review.h"
#include "wire/json.h"

// The coach's results as they are sent and stored. web/src/coach/values.ts has the same shapes.
namespace ponnuki {

Json moves_json(std::span<const Move> moves, Size size);
Json finding_json(const Finding& finding, Size size);

Json glance_json(const Glance& glance, Size size);
Json study_json(const Study& study, Size size);

// These read back only what choosing turning points and moments depends on.
Glance read_glance(const JsonReader& in, Size size);
Study read_study(const JsonReader& in, Size size);

float read_score(const JsonReader& in);
// Rounded to hundredths, which keeps stored reviews short.
Json score_json(float points);

}  // namespace ponnuki
