#include "nets/conv_block.h"

#include <cmath>

namespace penmark::nets {
namespace {

constexpr double kEpsilon = 1e-5;
constexpr double kStatisticsMomentum = 0.05;

torch::Tensor channelsLast(const torch::Tensor& tensor) {
  return tensor.contiguous(torch::MemoryFormat::ChannelsLast);
}

}  // namespace

ConvBlock::ConvBlock(const ConvShape& shape) : shape_(shape) {
  const auto fanIn = static_cast<double>(shape.inputs * shape.kernel[0] * shape.kernel[1]);
  weight_ = register_parameter(
      "weight", torch::randn({shape.outputs, shape.inputs, shape.kernel[0], shape.kernel[1]}) /
                    std::sqrt(fanIn));
  scale_ = register_parameter("scale", torch::ones({shape.outputs}) * shape.firstScale);
  shift_ = register_parameter("shift", torch::zeros({shape.outputs}));
  mean_ = register_buffer("mean", torch::zeros({shape.outputs}));
  variance_ = register_buffer("variance", torch::ones({shape.outputs}));
}

torch::Tensor ConvBlock::forward(const torch::Tensor& input) const {
  if (foldedWeight_.defined() && at::hasMKLDNN()) {
    // Left to choose, libtorch takes a path several times slower for a single word.
    return at::mkldnn_convolution(input, foldedWeight_, foldedBias_, shape_.padding, {1, 1},
                                  shape_.dilation, 1)
        .relu_();
  }
  const auto convolve = [&](const torch::Tensor& weight, const torch::Tensor& bias) {
    return torch::conv2d(input, channelsLast(weight.to(input.scalar_type())), bias, 1,
                         shape_.padding, shape_.dilation);
  };
  if (foldedWeight_.defined()) return convolve(foldedWeight_, foldedBias_).relu_();
  return torch::batch_norm(convolve(weight_, {}), scale_, shift_, mean_, variance_, is_training(),
                           kStatisticsMomentum, kEpsilon, /*cudnn_enabled=*/true)
      .relu_();
}

void ConvBlock::fold(torch::ScalarType precision) {
  const torch::NoGradGuard noGradients;
  const auto gain = scale_ / (variance_ + kEpsilon).sqrt();
  foldedWeight_ = channelsLast((weight_ * gain.view({-1, 1, 1, 1})).to(precision));
  foldedBias_ = (shift_ - mean_ * gain).to(precision);
}

Projection::Projection(int64_t inputs, int64_t outputs) {
  weight_ = register_parameter("projection", torch::randn({outputs, inputs, 1, 1}) * 0.01);
  bias_ = register_parameter("bias", torch::zeros({outputs}));
}

torch::Tensor Projection::forward(const torch::Tensor& input) const {
  return torch::conv2d(input.to(torch::kFloat), weight_, bias_);
}

void foldForReading(torch::nn::Module& net, torch::ScalarType precision) {
  net.eval();
  for (const auto& module : net.modules(/*include_self=*/false)) {
    if (auto* block = dynamic_cast<ConvBlock*>(module.get())) block->fold(precision);
  }
}

torch::ScalarType fastestPrecision() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512bf16")) return torch::kBFloat16;
#endif
  return torch::kFloat;
}

}  // namespace penmark::nets
