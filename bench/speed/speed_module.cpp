#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <string>

#include "search/speed.h"

namespace ponnuki {
namespace {

class SpeedMeter {
 public:
  explicit SpeedMeter(const std::string& unpacked_network)
      : network_(read_network(std::as_bytes(std::span(unpacked_network))).value()) {}

  Speed measure(int side, double seconds) const {
    return measure_speed(network_, Size::square(side), 1, seconds,
                         [] { return emscripten_get_now() / 1000; });
  }

 private:
  std::shared_ptr<const Network> network_;
};

EMSCRIPTEN_BINDINGS(speed) {
  emscripten::value_object<Speed>("Speed")
      .field("evaluations", &Speed::evaluations)
      .field("visits", &Speed::visits)
      .field("playouts", &Speed::playouts)
      .field("randomGames", &Speed::random_games);
  emscripten::class_<SpeedMeter>("SpeedMeter")
      .constructor<std::string>()
      .function("measure", &SpeedMeter::measure);
}

}  // namespace
}  // namespace ponnuki
