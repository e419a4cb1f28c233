#pragma once

#include <array>

#include <torch/nn/module.h>

namespace penmark::nets {

struct ConvShape {
  int64_t inputs = 0;
  int64_t outputs = 0;
  std::array<int64_t, 2> kernel{3, 3};
  std::array<int64_t, 2> padding{1, 1};
  std::array<int64_t, 2> dilation{1, 1};
  /// What the batch norm multiplies by before training.
  double firstScale = 1;
};

/// Convolution, batch norm and ReLU. It computes in its input's type, over float parameters.
class ConvBlock : public torch::nn::Module {
 public:
  explicit ConvBlock(const ConvShape& shape);

  torch::Tensor forward(const torch::Tensor& input) const;

  /// Merges the batch norm into the convolution. The block can no longer be trained, and takes
  /// input of this type alone.
  void fold(torch::ScalarType precision);

 private:
  ConvShape shape_;
  torch::Tensor weight_, scale_, shift_, mean_, variance_;
  torch::Tensor foldedWeight_, foldedBias_;
};

/// A 1×1 convolution with a bias and nothing after it: a network's output, as floats.
class Projection : public torch::nn::Module {
 public:
  Projection(int64_t inputs, int64_t outputs);

  torch::Tensor forward(const torch::Tensor& input) const;

 private:
  torch::Tensor weight_, bias_;
};

/// Makes every ConvBlock in `net` ready for fast reading.
void foldForReading(torch::nn::Module& net, torch::ScalarType precision);

/// bfloat16 where the processor multiplies it, which is twice as fast; otherwise float.
torch::ScalarType fastestPrecision();

}  // namespace penmark::nets
