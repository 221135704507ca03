#include "sgf/merge.h"

#include <gtest/gtest.h>

#include "rules/random.h"
#include "sgf/explorer.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

std::string as_written(std::string_view text) {
  return write_sgf(Record::read(text).value().tree());
}

std::optional<std::string> merged_text(std::string_view own, std::string_view other) {
  const auto merged = merge_records(Record::read(own).value(), Record::read(other).value());
  return merged.transform([](const Record& record) { return write_sgf(record.tree()); });
}

TEST(Merge, KeepsEveryNodeAndPropertyWithOwnFirst) {
  EXPECT_EQ(merged_text("(;SZ[9];B[ee]C[mine](;W[aa])(;W[bb];B[cc])(;W[dd]))",
                        "(;SZ[9]GN[cup];B[ee]TR[ee](;W[aa])(;W[ff]C[new])(;W[bb];B[gg]))"),
            as_written("(;SZ[9]GM[1]FF[4]CA[UTF-8]GN[cup];B[ee]C[mine]TR[ee]"
                       "(;W[aa])(;W[bb](;B[cc])(;B[gg]))(;W[dd])(;W[ff]C[new]))"));
}

TEST(Merge, MovesTriedAfterTheLastStayVariations) {
  const char* bare = "(;SZ[9];B[ee])";
  const char* tried = "(;SZ[9];B[ee](;)(;W[aa]))";
  EXPECT_EQ(merged_text(bare, tried), as_written(tried));
  EXPECT_EQ(merged_text(tried, bare), as_written(tried));
  EXPECT_EQ(merged_text(tried, "(;SZ[9];B[ee](;)(;W[bb]))"), as_written("(;SZ[9];B[ee](;)(;W[aa])(;W[bb]))"));
}

TEST(Merge, VariationsThatStartAlikeStayApart) {
  const char* twice = "(;SZ[9](;B[ee];W[aa])(;B[ee]C[the reason];W[bb]))";
  EXPECT_EQ(merged_text("(;SZ[9];B[ee];W[aa])", twice), as_written(twice));
  EXPECT_EQ(merged_text(twice, twice), as_written(twice));
}

TEST(Merge, RefusesOtherGamesAndConflicts) {
  for (const char* other :
       {"(;SZ[13];B[ee]C[a])", "(;SZ[9]KM[0];B[ee]C[a])", "(;SZ[9]AB[aa];B[ee]C[a])",
        "(;SZ[9];B[ee]C[a];W[aa])", "(;SZ[9](;B[aa])(;B[ee]C[a]))", "(;SZ[9];B[ee]C[b])"}) {
    EXPECT_EQ(merged_text("(;SZ[9];B[ee]C[a])", other), std::nullopt) << other;
  }
}

TEST(Merge, JoiningEitherCopyAgainChangesNothing) {
  for (int seed = 0; seed < 50; ++seed) {
    Random random(seed);
    const auto explored_copy = [&] {
      Explorer explorer(Record::read("(;SZ[3];B[aa];W[bb])").value());
      std::vector<NodeId> nodes{0, 1, 2};
      for (int tries = 0; tries < 20; ++tries) {
        const NodeId from = nodes[random.below(static_cast<int>(nodes.size()))];
        if (const auto node = explorer.play(from, Point::at(random.below(3), 2))) nodes.push_back(*node);
      }
      return write_sgf(explorer.record().tree());
    };
    const std::string own = explored_copy();
    const std::string other = explored_copy();
    const std::string merged = merged_text(own, other).value();
    EXPECT_EQ(merged_text(merged, other), merged) << seed;
    EXPECT_EQ(merged_text(merged, own), merged) << seed;
    EXPECT_EQ(merged_text(own, merged), merged) << seed;
  }
}

}  // namespace
}  // namespace ponnuki
