#pragma once

#include <ATen/Parallel.h>

#include "nets/conv_block.h"
#include "nets/weight_file.h"

namespace penmark::nets {

/// While it lives, this thread computes no gradients and starts no helpers: whole words and pages
/// share cores better than the parts of one small convolution do.
class OneThreadInference {
 public:
  OneThreadInference() {
    if (at::get_num_threads() != 1) at::set_num_threads(1);
  }

 private:
  c10::InferenceMode mode_;
};

template <typename Net>
std::shared_ptr<const Net> loadForReading(const std::filesystem::path& weights) {
  const OneThreadInference inference;
  const WeightFile file = readWeightFile(weights);
  const auto net = std::make_shared<Net>();
  copyTensors(file.tensors, stateOf(*net));
  foldForReading(*net);
  return net;
}

}  // namespace penmark::nets
