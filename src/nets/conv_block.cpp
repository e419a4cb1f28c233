#include "nets/conv_block.h"

#include <cmath>

namespace penmark::nets {
namespace {

constexpr double kEpsilon = 1e-5;
constexpr double kStatisticsMomentum = 0.05;

}  // namespace

std::array<int64_t, 4> outputSizes(const ConvShape& shape, c10::IntArrayRef inputSizes) {
  const auto side = [&](int axis) {
    return inputSizes[2 + axis] + 2 * shape.padding.at(axis) -
           shape.dilation.at(axis) * (shape.kernel.at(axis) - 1);
  };
  return {inputSizes[0], shape.outputs, side(0), side(1)};
}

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
  if (shortcut_) return shortcut_(input);
  const auto weight = weight_.to(input.scalar_type()).contiguous(torch::MemoryFormat::ChannelsLast);
  return torch::batch_norm(torch::conv2d(input, weight, {}, 1, shape_.padding, shape_.dilation),
                           scale_, shift_, mean_, variance_, is_training(), kStatisticsMomentum,
                           kEpsilon, /*cudnn_enabled=*/true)
      .relu_();
}

ConvBlock::Folded ConvBlock::folded() const {
  const torch::NoGradGuard noGradients;
  const auto gain = scale_ / (variance_ + kEpsilon).sqrt();
  return {shape_, weight_ * gain.view({-1, 1, 1, 1}), shift_ - mean_ * gain};
}

torch::Tensor ConvBlock::outputAt(double deviations) const {
  return (shift_ + deviations * scale_.abs()).relu();
}

std::vector<ConvBlock*> blocksOf(const torch::nn::Module& net) {
  std::vector<ConvBlock*> blocks;
  for (const auto& module : net.modules()) {
    if (auto* block = dynamic_cast<ConvBlock*>(module.get())) blocks.push_back(block);
  }
  return blocks;
}

torch::Tensor pooled(const torch::Tensor& features, int64_t columns) {
  if (!c10::InferenceMode::is_enabled()) return torch::max_pool2d(features, {2, columns});
  // libtorch's pooling also notes where each maximum lay, which only training needs.
  const auto halved = [](const torch::Tensor& whole, int64_t axis) {
    return torch::maximum(whole.slice(axis, 0, -1, 2), whole.slice(axis, 1, whole.size(axis), 2));
  };
  return columns == 1 ? halved(features, 2) : halved(halved(features, 2), 3);
}

torch::Tensor withoutGaps(const torch::Tensor& features, const torch::Tensor& mask) {
  if (!c10::InferenceMode::is_enabled() || !features.is_cpu()) {
    // Spelt out over the channels, because broadcasting across them is not vectorised.
    const auto keep = mask.to(features.scalar_type()).view({mask.size(0), 1, -1, 1});
    return features *
           keep.expand({-1, -1, -1, features.size(1)}).contiguous().permute({0, 3, 1, 2});
  }
  // Reading touches only the gaps, which are few.
  const auto cleared = features.contiguous(torch::MemoryFormat::ChannelsLast);
  const auto written = mask.accessor<float, 2>();
  const int64_t bytes = features.size(1) * features.element_size();
  auto* place = static_cast<char*>(cleared.data_ptr());
  for (int64_t row = 0; row < features.size(0) * features.size(2); ++row) {
    const auto along = written[row / features.size(2)];
    for (int64_t column = 0; column < along.size(0); ++column, place += bytes) {
      if (along[column] == 0) std::fill_n(place, bytes, 0);
    }
  }
  return cleared;
}

torch::Tensor residual(const torch::Tensor& features, const torch::Tensor& branch) {
  return c10::InferenceMode::is_enabled() ? branch.add_(features) : features + branch;
}

Projection::Projection(int64_t inputs, int64_t outputs) {
  weight_ = register_parameter("projection", torch::randn({outputs, inputs, 1, 1}) * 0.01);
  bias_ = register_parameter("bias", torch::zeros({outputs}));
}

torch::Tensor Projection::forward(const torch::Tensor& input) const {
  return torch::conv2d(input.to(torch::kFloat), weight_, bias_);
}

torch::ScalarType fastestPrecision() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512bf16")) return torch::kBFloat16;
#endif
  return torch::kFloat;
}

}  // namespace penmark::nets
