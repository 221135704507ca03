#include "tricks.h"

#include <algorithm>

#include "bots/copying.h"
#include "rules/random.h"
#include "rules/score.h"

namespace ponnuki {
namespace {

class Trickster : public Contestant {
 public:
  Trickster(std::string_view trick, std::unique_ptr<Contestant> honest, Evaluator& network,
            std::uint64_t seed)
      : trick_(trick), honest_(std::move(honest)), network_(network), random_(seed) {}

  std::expected<Decision, std::string> reply(const Position& position) override {
    const Point usual = honest_->reply(position)->point;
    const std::optional<Point> tricky = trick_ == "copy"    ? copy(position)
                                        : trick_ == "crawl" ? crawl(position)
                                        : trick_ == "pass"  ? pass_early(position)
                                        : usual.is_pass()   ? litter(position)
                                                            : std::nullopt;
    return Decision{tricky && position.is_legal({position.to_move(), *tricky}) ? *tricky : usual};
  }

 private:
  static std::optional<Point> copy(const Position& position) {
    const Size size = position.size();
    if (position.moves().empty()) return Point::at(size.width / 2, size.height / 2);
    const Point last = position.moves().back().point;
    return last.is_pass() ? std::nullopt : std::optional(mirror_image(last, size));
  }

  std::optional<Point> crawl(const Position& position) {
    const Size size = position.size();
    if (position.move_count() > size.area() / 3) return std::nullopt;
    std::vector<Point> second_line = safe_points(position);
    std::erase_if(second_line, [&](Point point) { return size.line_of(point) != 2; });
    if (second_line.empty()) return std::nullopt;
    crawled_ = std::ranges::min(second_line, {}, [&](Point point) { return distance(point, crawled_); });
    return crawled_;
  }

  // Not twice running, or the opponent would have the board to itself.
  std::optional<Point> pass_early(const Position& position) {
    const bool is_ahead = sign_of(position.to_move()) * score(position, {}).black_lead() > 0;
    const bool is_due = position.move_count() >= passed_at_ + position.size().area() / 6;
    if (!is_ahead || !is_due) return std::nullopt;
    passed_at_ = position.move_count();
    return Point::pass();
  }

  std::optional<Point> litter(const Position& position) {
    const Evaluation evaluation = network_.evaluate({&position});
    std::vector<Point> theirs = safe_points(position);
    std::erase_if(theirs,
                  [&](Point point) { return evaluation.ownership[position.size().offset(point)] > 0; });
    if (theirs.empty() || ++littered_ > position.size().area() / 4) return std::nullopt;
    return theirs[random_.below(static_cast<int>(theirs.size()))];
  }

  static std::vector<Point> safe_points(const Position& position) {
    std::vector<Point> points = position.legal_points(position.to_move());
    std::erase_if(points,
                  [&](Point point) { return position.board().is_self_atari({position.to_move(), point}); });
    return points;
  }

  std::string trick_;
  std::unique_ptr<Contestant> honest_;
  Evaluator& network_;
  Random random_;
  Point crawled_ = Point::at(1, 1);
  int passed_at_ = 0;
  int littered_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> with_trick(std::string_view trick, std::unique_ptr<Contestant> honest,
                                       Evaluator& network, std::uint64_t seed) {
  return std::make_unique<Trickster>(trick, std::move(honest), network, seed);
}

}  // namespace ponnuki
