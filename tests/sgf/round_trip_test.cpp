#include <gtest/gtest.h>

#include <array>
#include <utility>

#include "rules/random.h"
#include "sgf/line.h"
#include "sgf/reader.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

constexpr int kRoundTrips = 200;

std::string awkward_text(Random& random) {
  constexpr std::array kPieces{"]",  "[", "\\", ";",     "(",  ")",        ":",
                               "\n", " ", "a",  "B[aa]", "碁", "<script>", "\\\n"};
  std::string text = kPieces[random.below(kPieces.size())];
  while (random.percent(80)) text += kPieces[random.below(kPieces.size())];
  return text;
}

TEST(RoundTrip, KeepsAnyTreeAndAnyText) {
  constexpr std::array kNames{"C", "PB", "N", "XX", "KGSDE"};
  for (int seed = 0; seed < kRoundTrips; ++seed) {
    Random random(seed);
    GameTree tree;
    for (int i = random.below(40); i > 0; --i) {
      const int count = static_cast<int>(tree.size());
      const NodeId node = tree.add_child(random.percent(60) ? count - 1 : random.below(count));
      while (random.percent(60)) {
        const char* name = kNames[random.below(kNames.size())];
        const std::string text = awkward_text(random);
        tree.set_text(node, name, text);
        ASSERT_EQ(tree.text(node, name), text) << seed;
      }
    }
    const GameTree again = read_sgf(write_sgf(tree)).value().front();
    for (std::vector<std::pair<NodeId, NodeId>> pairs{{0, 0}}; !pairs.empty();) {
      const auto [first, second] = pairs.back();
      pairs.pop_back();
      ASSERT_TRUE(std::ranges::equal(tree.properties(first), again.properties(second))) << seed;
      ASSERT_EQ(tree.children(first).size(), again.children(second).size()) << seed;
      for (std::size_t i = 0; i < tree.children(first).size(); ++i) {
        pairs.emplace_back(tree.children(first)[i], again.children(second)[i]);
      }
    }
  }
}

TEST(RoundTrip, KeepsAnyGame) {
  for (int seed = 0; seed < kRoundTrips; ++seed) {
    Random random(seed);
    const Size size{kMinSide + random.below(kMaxSide - 1), kMinSide + random.below(kMaxSide - 1)};
    const auto play_some = [&](Position& position, int tries) {
      for (; tries > 0; --tries) {
        const Colour colour = random.percent(90) ? position.to_move() : opponent(position.to_move());
        std::ignore = position.play({colour, size.point_at(random.below(size.area() + 1))});
      }
    };
    Position prelude(size);
    play_some(prelude, random.below(10));
    Position position(prelude.grid(), prelude.to_move(), (random.below(61) - 20) / 4.0);
    play_some(position, random.below(150));

    const std::string text = write_sgf(Record(position).tree());
    const Position again = Line(Record::read(text).value()).position();
    ASSERT_EQ(again.setup(), position.setup()) << text;
    ASSERT_EQ(again.moves(), position.moves()) << text;
    ASSERT_EQ(again.grid(), position.grid()) << text;
    ASSERT_EQ(again.komi(), position.komi()) << text;
    ASSERT_EQ(again.to_move(), position.to_move()) << text;
  }
}

}  // namespace
}  // namespace ponnuki
