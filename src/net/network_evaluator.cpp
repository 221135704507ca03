#include "net/network_evaluator.h"

#include "net/inputs.h"
#include "net/outputs.h"

namespace ponnuki {

Evaluation NetworkEvaluator::evaluate(const Query& query) {
  return decode_outputs(run(encode_inputs(query)), query);
}

NetworkOutputs NetworkEvaluator::run(const NetworkInputs& inputs) {
  if (!pass_ || !pass_->fits(inputs))
    pass_.emplace(network_, runnable_kernels().front(), inputs.width, inputs.height);
  return pass_->run(inputs);
}

}  // namespace ponnuki
