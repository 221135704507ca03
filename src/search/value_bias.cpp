#include "search/value_bias.h"

#include <algorithm>

#include "rules/random.h"

namespace ponnuki {

void ValueBias::Share::observe(float error, float weight) {
  if (bucket_ == nullptr) return;
  bucket_->weighted_errors += error * weight - weighted_error_;
  bucket_->weight += weight - weight_;
  weighted_error_ = error * weight;
  weight_ = weight;
}

float ValueBias::Share::mean() const {
  return bucket_ == nullptr || bucket_->weight < 1e-3
             ? 0
             : static_cast<float>(bucket_->weighted_errors / bucket_->weight);
}

ValueBias::Share ValueBias::share_for(const Position& position) {
  // KataGo looks two points each way. At our few visits that did no better.
  constexpr int kRadius = 1;
  const std::vector<Move>& moves = position.moves();
  Share share;
  if (moves.size() < 2 || moves.back().point.is_pass()) return share;
  const Point last = moves.back().point;
  const Board& board = position.board();
  const auto mix = [&](std::uint64_t value) { share.pattern_ = scramble(share.pattern_ + value); };
  mix(1 + static_cast<std::uint64_t>(position.to_move()));
  mix(last.index());
  mix(moves[moves.size() - 2].point.index());
  mix(board.ko().point.index());
  const Size size = position.size();
  for (int y = std::max(0, last.y() - kRadius); y <= std::min(size.height - 1, last.y() + kRadius); ++y) {
    for (int x = std::max(0, last.x() - kRadius); x <= std::min(size.width - 1, last.x() + kRadius); ++x) {
      const Point point = Point::at(x, y);
      mix(2 * static_cast<std::uint64_t>(board[point]) +
          (is_stone(board[point]) && board.in_atari(point) ? 1 : 0));
    }
  }
  renew(share);
  return share;
}

void ValueBias::renew(Share& share) {
  share.bucket_ = share.pattern_ == 0 ? nullptr : &buckets_[share.pattern_];
  share.weighted_error_ = 0;
  share.weight_ = 0;
}

}  // namespace ponnuki
