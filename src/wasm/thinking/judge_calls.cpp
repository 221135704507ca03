#include "binding.h"
#include "judge/judge.h"
#include "reading/estimate.h"
#include "thinking/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

Json judge_position(const JsonReader& in) {
  const Position position = read_position(in["position"]);
  return verdict_json(judge(position, loaded_network(), read_seed(in)), position.size());
}

Json capture_line(const JsonReader& in) {
  const Position position = read_position(in["position"]);
  const Size size = position.size();
  return array_json(show_capture(position, read_point(in["stone"], size), loaded_network(), read_seed(in)),
                    [&](Move move) { return move_json(move, size); });
}

Json estimate_position(const JsonReader& in) {
  const Estimate found = estimate(read_position(in["position"]), loaded_network(), read_seed(in));
  return {{"ownership", found.ownership.black_shares()}, {"blackLead", found.black_lead}};
}

// What would count for nobody if the game ended now.
Json unclaimed_points(const JsonReader& in) {
  const Position position = read_position(in["position"]);
  return points_json(judge_count(position, loaded_network(), read_seed(in)).owners.all(Cell::Empty),
                     position.size());
}

Json pass_warning(const JsonReader& in) {
  const Position position = read_position(in["position"]);
  const Size size = position.size();
  const PassWarning warning =
      warn_before_pass(position, read_ending(in["ending"]), read_points(in["contested"], size),
                       loaded_network(), read_seed(in));
  return {{"openBorders", points_json(warning.open_borders, size)},
          {"uncaptured", points_json(warning.uncaptured, size)}};
}

[[gnu::constructor]] void expose_judge_calls() {
  expose("judge", judge_position);
  expose("showCapture", capture_line);
  expose("estimate", estimate_position);
  expose("unclaimedPoints", unclaimed_points);
  expose("warnBeforePass", pass_warning);
}

}  // namespace
}  // namespace ponnuki
