#pragma once

#include <array>
#include <functional>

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
  /// False if its input may be negative or of any size, and so does not fit in bytes.
  bool bounded = true;
};

std::array<int64_t, 4> outputSizes(const ConvShape& shape, c10::IntArrayRef inputSizes);

/// Convolution, batch norm and ReLU. It computes in its input's type, over float parameters.
class ConvBlock : public torch::nn::Module {
 public:
  explicit ConvBlock(const ConvShape& shape);

  torch::Tensor forward(const torch::Tensor& input) const;

  /// The same sums with the batch norm merged into the convolution.
  struct Folded {
    ConvShape shape;
    torch::Tensor weight, bias;
  };
  Folded folded() const;

  const ConvShape& shape() const { return shape_; }

  /// Each channel's output where its sum is so many standard deviations above its mean.
  torch::Tensor outputAt(double deviations) const;

  /// From then on it stands for the whole block, which can no longer be trained.
  using Shortcut = std::function<torch::Tensor(const torch::Tensor&)>;
  void use(Shortcut shortcut) { shortcut_ = std::move(shortcut); }

 private:
  ConvShape shape_;
  torch::Tensor weight_, scale_, shift_, mean_, variance_;
  Shortcut shortcut_;
};

std::vector<ConvBlock*> blocksOf(const torch::nn::Module& net);

/// The largest of each two rows, and of each two columns unless `columns` is 1.
torch::Tensor pooled(const torch::Tensor& features, int64_t columns = 2);

/// Zero where `mask`, which is [strip, column], is 0. Reading clears the features themselves.
torch::Tensor withoutGaps(const torch::Tensor& features, const torch::Tensor& mask);

/// The sum. Reading spares the cache by making it in the branch's memory, which training needs.
torch::Tensor residual(const torch::Tensor& features, const torch::Tensor& branch);

/// A 1×1 convolution with a bias and nothing after it: a network's output, as floats.
class Projection : public torch::nn::Module {
 public:
  Projection(int64_t inputs, int64_t outputs);

  torch::Tensor forward(const torch::Tensor& input) const;

 private:
  torch::Tensor weight_, bias_;
};

/// bfloat16 where the processor multiplies it, which is twice as fast; otherwise float.
torch::ScalarType fastestPrecision();

}  // namespace penmark::nets
