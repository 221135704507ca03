#include "bots/roster.h"

#include <array>

#include "bots/instinct_bot.h"
#include "bots/intuition_bot.h"
#include "bots/playout_bot.h"
#include "bots/search_bot.h"

namespace ponnuki {
namespace {

enum class Mind { Instinct, Intuition, Playouts, FixedSearch, TimedSearch };

struct Recipe {
  std::string_view name;
  Mind mind;
  // Skill, attention or visits. docs/opponents.md has what each measures.
  int strength = 0;
};

constexpr auto kRecipes = std::to_array<Recipe>({
    {"easy", Mind::Instinct, 15},
    {"medium", Mind::Instinct, 100},
    {"hard", Mind::Playouts},
    {"expert", Mind::FixedSearch, 32},
    {"master", Mind::TimedSearch},
    {"rung-1", Mind::Instinct, 6},
    {"rung-2", Mind::Instinct, 18},
    {"rung-3", Mind::Instinct, 34},
    {"rung-4", Mind::Intuition, 30},
    {"rung-5", Mind::Intuition, 40},
    {"rung-6", Mind::Intuition, 52},
    {"rung-7", Mind::Intuition, 65},
    {"rung-8", Mind::Intuition, 80},
    {"rung-9", Mind::Intuition, 100},
    {"rung-10", Mind::FixedSearch, 10},
    {"rung-11", Mind::FixedSearch, 30},
    {"rung-12", Mind::FixedSearch, 110},
    {"rung-13", Mind::FixedSearch, 400},
    {"level-3", Mind::Instinct, 0},
    {"level-4", Mind::Instinct, 25},
    {"level-5", Mind::Instinct, 60},
    {"level-6", Mind::Instinct, 45},
    {"level-7", Mind::Intuition, 36},
    {"level-8", Mind::Intuition, 39},
    {"level-9", Mind::Intuition, 43},
    {"level-10", Mind::Intuition, 46},
});

const Recipe* find_recipe(std::string_view name) {
  for (const Recipe& recipe : kRecipes) {
    if (recipe.name == name) return &recipe;
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> bot_names() {
  std::vector<std::string> names;
  names.reserve(kRecipes.size());
  for (const Recipe& recipe : kRecipes) names.emplace_back(recipe.name);
  return names;
}

bool needs_network(std::string_view bot_name) {
  const Recipe* recipe = find_recipe(bot_name);
  return recipe != nullptr && recipe->mind != Mind::Instinct && recipe->mind != Mind::Playouts;
}

std::unique_ptr<Bot> make_bot(std::string_view name, const BotResources& resources) {
  const Recipe* recipe = find_recipe(name);
  if (recipe == nullptr || (needs_network(name) && resources.evaluators.empty())) return nullptr;
  switch (recipe->mind) {
    case Mind::Instinct:
      return std::make_unique<InstinctBot>(recipe->strength, resources.seed);
    case Mind::Intuition:
      return std::make_unique<IntuitionBot>(recipe->strength, resources.seed, *resources.evaluators.front());
    case Mind::Playouts:
      return std::make_unique<PlayoutBot>(resources.seed, resources.clock);
    case Mind::FixedSearch:
      return std::make_unique<SearchBot>(recipe->strength, resources);
    case Mind::TimedSearch:
      return std::make_unique<SearchBot>(std::nullopt, resources);
  }
  return nullptr;
}

}  // namespace ponnuki
