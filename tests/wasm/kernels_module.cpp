// Runs the WebAssembly kernels and their plain twin on one position, for kernels.test.mjs to compare.

#include <emscripten/bind.h>

#include "net/forward_pass.h"
#include "net/inputs.h"
#include "net/outputs.h"
#include "net/plain_network.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

using emscripten::val;

val outputs_view(const NetworkOutputs& raw, const Query& query) {
  const Evaluation decoded = decode_outputs(raw, query);
  std::vector<float> all = raw.policy;
  all.push_back(raw.pass);
  all.insert(all.end(), raw.value.begin(), raw.value.end());
  all.insert(all.end(), raw.score.begin(), raw.score.end());
  all.insert(all.end(), raw.ownership.begin(), raw.ownership.end());
  val view = val::object();
  view.set("raw", val::array(all));
  view.set("policy", val::array(decoded.policy));
  view.set("ownership", val::array(decoded.ownership));
  view.set("win", val::array(std::vector{decoded.win}));
  view.set("points", val::array(std::vector{decoded.lead, decoded.score_mean, decoded.score_stdev}));
  return view;
}

class Twins {
 public:
  explicit Twins(const std::string& network_file) : network_(read_bytes(network_file).value()) {}

  static Twins tiny_random() { return Twins(TinyNetwork::random(36)); }
  static Twins equal_weights() {
    return Twins(TinyNetwork(64, [] { return 0.01F; }).file());
  }

  val run(int width, int height, int random_moves) {
    const Position position = random_position({width, height}, random_moves, random_);
    const Query query{&position, random_.below(kSymmetries)};
    const NetworkInputs inputs = encode_inputs(query);
    const Kernels kernels = runnable_kernels().front();
    val both = val::object();
    both.set("kernels", std::string(kernels.name));
    both.set("tuned",
             outputs_view(ForwardPass(network_, kernels, inputs.width, inputs.height).run(inputs), query));
    both.set("plain", outputs_view(run_plainly(network_->weights(), inputs), query));
    return both;
  }

 private:
  std::shared_ptr<const Network> network_;
  Random random_{1};
};

EMSCRIPTEN_BINDINGS(kernels) {
  emscripten::class_<Twins>("Twins")
      .constructor<std::string>()
      .class_function("tinyRandom", &Twins::tiny_random)
      .class_function("equalWeights", &Twins::equal_weights)
      .function("run", &Twins::run);
}

}  // namespace
}  // namespace ponnuki::testing
