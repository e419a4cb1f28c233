#pragma once

#include <memory>

#include "nets/conv_block.h"

namespace penmark::nets {

/// LeNet-5, widened and with batch norm: two convolutions, each pooled, and two full layers.
class LetterNet : public torch::nn::Module {
 public:
  LetterNet();

  /// `letters` is [letter, kLetterSide, kLetterSide], 0 for paper and 1 for ink. Returns log
  /// probabilities, [letter, kLetterClassCount].
  torch::Tensor forward(const torch::Tensor& letters) const;

 private:
  std::shared_ptr<ConvBlock> edges_, parts_, whole_, hidden_;
  std::shared_ptr<Projection> classes_;
};

}  // namespace penmark::nets
