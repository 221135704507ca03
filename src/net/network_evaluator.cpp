#include "net/network_evaluator.h"

#include <optional>
#include <utility>

#include "net/forward_pass.h"
#include "net/inputs.h"
#include "net/outputs.h"

namespace ponnuki {
namespace {

class NetworkEvaluator final : public Evaluator {
 public:
  explicit NetworkEvaluator(std::shared_ptr<const Network> network) : network_(std::move(network)) {}

  Evaluation evaluate(const Query& query) override {
    const NetworkInputs inputs = encode_inputs(query);
    if (!pass_ || !pass_->fits(inputs)) {
      pass_.emplace(network_, runnable_kernels().front(), inputs.width, inputs.height);
    }
    return decode_outputs(pass_->run(inputs), query);
  }

 private:
  std::shared_ptr<const Network> network_;
  std::optional<ForwardPass> pass_;
};

}  // namespace

std::unique_ptr<Evaluator> make_evaluator(std::shared_ptr<const Network> network) {
  return std::make_unique<NetworkEvaluator>(std::move(network));
}

}  // namespace ponnuki
