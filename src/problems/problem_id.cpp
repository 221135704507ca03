#include "problems/problem_id.h"

#include <limits>

#include "net/evaluator.h"
#include "net/symmetry.h"
#include "rules/random.h"

namespace ponnuki {

std::string problem_id(const Grid& grid, Colour to_move) {
  const Size size = grid.size();
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    std::uint64_t hash = scramble(size.width * 100 + size.height);
    for (const Point point : grid.points()) {
      if (!is_stone(grid[point])) continue;
      const int offset = size.offset(under_symmetry(point, symmetry, size));
      hash ^= scramble(0x10000 + 2 * offset + (grid[point] == stone_of(to_move) ? 0 : 1));
    }
    least = std::min(least, hash);
  }
  // The least of eight hashes has small high digits, and the first digit must spread problems over the parts.
  std::string id;
  for (std::uint64_t bits = scramble(least); id.size() < 8; bits >>= 4) id += "0123456789abcdef"[bits & 15];
  return id;
}

}  // namespace ponnuki
