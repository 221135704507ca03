#pragma once

#include "coach/move_comparison.h"

namespace ponnuki {

// The move played and the best one, each with both of its searches. The comparisons refer to this object.
class SearchedTwice {
 public:
  static Task<SearchedTwice> search(MoveSearcher& searcher, Point played, Point best);

  MoveComparison first() const { return compare(played_.first, best_.first); }
  MoveComparison second() const { return compare(played_.second, best_.second); }
  // The second searches, with the ownership of both: by itself either can rest on a few visits.
  MoveComparison pooled() const { return compare(played_.pooled, best_.pooled); }

  // Whether each pair of searches by itself finds `points` clearly better for the mover after the best move.
  bool both_see_loss_at(const std::vector<Point>& points) const;
  // Whether `stones` become stronger or weaker. That takes a clear change by the second searches, which are
  // the better judge, and that the first do not deny it.
  bool see_change_in(std::vector<Point> stones) const;
  // Whether each finds most of the change that there is, as it must before stones or ground are said to
  // change hands.
  bool both_see_most_at(const std::vector<Point>& points) const;

 private:
  struct Searches {
    Continuation first;
    Continuation second;
    Continuation pooled;
  };

  SearchedTwice(MoveSearcher& searcher, Searches played, Searches best)
      : searcher_(&searcher), played_(std::move(played)), best_(std::move(best)) {}

  static Task<Searches> search_move(MoveSearcher& searcher, Point point);
  // Whether each pair shows `share` of the pooled loss of ownership at `points`, or of `enough` if that is
  // less.
  bool both_show(std::vector<Point> points, float share, float enough) const;
  MoveComparison compare(const Continuation& played, const Continuation& best) const {
    return {*searcher_, searcher_->position(), played, best};
  }

  MoveSearcher* searcher_;
  Searches played_;
  Searches best_;
};

}  // namespace ponnuki
