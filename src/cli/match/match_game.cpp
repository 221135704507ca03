#include "cli/match/match_game.h"

#include <format>

#include "cli/final_verdict.h"
#include "cli/notation.h"
#include "cli/system.h"
#include "rules/handicap.h"
#include "rules/random.h"
#include "rules/rule_names.h"
#include "rules/score.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

// Stops two engines that never pass. An ordinary game takes about one move for each point.
constexpr int kMostMovesPerPoint = 6;

// Two random stones off the first two lines, so that players without randomness meet in different games.
void play_random_opening(Position& position, Random random) {
  const Size size = position.size();
  while (size.width >= 7 && position.move_count() < 2) {
    const Move move{position.to_move(), size.point_at(random.below(size.area()))};
    if (size.line_of(move.point) > 2 && position.is_legal(move)) position.play(move).value();
  }
}

}  // namespace

std::expected<MatchGame, std::string> play_match_game(const MatchOptions& options, const std::string& first,
                                                      const std::string& second, int number,
                                                      Evaluator& network, const ContestantMaker& make) {
  const Size size = Size::square(options.size);
  const bool paired = options.first_plays.empty();
  const Colour first_colour =
      (paired ? number % 2 == 0 : options.first_plays == "black") ? Colour::Black : Colour::White;
  Position position = handicap_position(size, fixed_handicap(size, options.handicap),
                                        options.komi.value_or(options.rules.usual_komi()), options.rules);
  for (const std::string& vertex : options.opening) {
    const auto point = parse_vertex(vertex, size);
    if (!point || !position.play({position.to_move(), *point}))
      return std::unexpected(std::format("--opening: \"{}\" cannot be played", vertex));
  }
  if (paired && options.handicap == 0 && options.opening.empty())
    play_random_opening(position, Random(scramble(options.seed) + number / 2));

  Random seeds(scramble(options.seed + 1) + number);
  PerColour<std::unique_ptr<Contestant>> sides;
  sides[first_colour] = make(first, {seeds.next(), steady_seconds, {&network}}, options.budget);
  sides[opponent(first_colour)] = make(second, {seeds.next(), steady_seconds, {&network}}, options.budget);

  while (position.trailing_passes() < 2 && !result_without_count(position)) {
    if (position.move_count() > kMostMovesPerPoint * size.area()) {
      return std::unexpected(
          std::format("game {} had not ended after {} moves", number + 1, position.move_count()));
    }
    const Colour colour = position.to_move();
    const std::string& name = colour == first_colour ? first : second;
    const auto decision = sides[colour]->reply(position);
    if (!decision) return std::unexpected(std::format("\"{}\" {}", name, decision.error()));
    if (decision->offers_resignation)
      return MatchGame{position, first_colour, {Finish::Resignation, opponent(colour)}};
    if (const auto played = position.play({colour, decision->point}); !played) {
      return std::unexpected(
          std::format("\"{}\" played {} in game {}, which is illegal under the rules {}: it {}", name,
                      vertex_name(decision->point, size), number + 1, rules_name(options.rules),
                      cause_of(played.error())));
    }
  }
  if (const auto result = result_without_count(position)) return MatchGame{position, first_colour, *result};
  const Verdict verdict = final_verdict(position, network, seeds.next());
  const Result result = Result::of_count(score(position, verdict.stones(Life::Dead)).black_lead());
  return MatchGame{position, first_colour, result, !verdict.is_sure()};
}

}  // namespace ponnuki
