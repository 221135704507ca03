#pragma once

#include <memory>
#include <optional>

#include "net/evaluator.h"
#include "net/forward_pass.h"

namespace ponnuki {

// Runs the network with the fastest kernels that this processor has, on boards of any size.
// Make one for each thread.
class NetworkEvaluator final : public Evaluator {
 public:
  explicit NetworkEvaluator(std::shared_ptr<const Network> network) : network_(std::move(network)) {}

  Evaluation evaluate(const Query& query) override;
  // The part of an evaluation that needs no position, and takes nearly all its time.
  NetworkOutputs run(const NetworkInputs& inputs);

 private:
  std::shared_ptr<const Network> network_;
  std::optional<ForwardPass> pass_;
};

inline std::unique_ptr<Evaluator> make_evaluator(std::shared_ptr<const Network> network) {
  return std::make_unique<NetworkEvaluator>(std::move(network));
}

}  // namespace ponnuki
