#pragma once

#include "nets/weight_file.h"

namespace penmark::fitting {

/// Muon (momentum, orthogonalised) for hidden convolutions and Adam for all else, with weight
/// decay and a running average of the weights.
class Optimiser {
 public:
  /// `precision` is the type in which momentum is orthogonalised.
  Optimiser(const torch::nn::Module& net, torch::ScalarType precision);

  /// Applies the gradients and clears them. `step` counts from 1.
  void update(int64_t step, double rate);

  /// The averaged network, which reads better than the latest one.
  const nets::Tensors& average() const { return average_; }

  /// Everything needed to resume, sharing memory with the network and the optimiser.
  nets::Tensors state() const;

 private:
  torch::ScalarType precision_;
  nets::Tensors weights_, momentum_, squares_, average_;
};

}  // namespace penmark::fitting
