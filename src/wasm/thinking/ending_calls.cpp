// The tips that see a lesson's game to its end.

#include "binding.h"
#include "coach/ending_step.h"
#include "thinking/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kStageCodes =
    std::to_array<std::string_view>({"build", "closeBorders", "settleStones", "takeNeutral", "pass"});

Json next_ending_step(const JsonReader& in) {
  const Position position = read_position(in["position"]);
  const EndingStep step = ending_step(position, loaded_network(), read_seed(in));
  return {{"stage", choice_json(step.stage, kStageCodes)},
          {"points", points_json(step.points, position.size())}};
}

[[gnu::constructor]] void expose_ending_calls() {
  expose("endingStep", next_ending_step);
}

}  // namespace
}  // namespace ponnuki
