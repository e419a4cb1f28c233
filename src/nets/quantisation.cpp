#include "nets/quantisation.h"

namespace penmark::nets {
namespace {

/// Ink is rare, so what it excites lies far above the mean. More than this wastes the bytes' range.
constexpr double kCeilingDeviations = 10;

std::vector<float> floatsOf(const torch::Tensor& values) {
  return {values.data_ptr<float>(), values.data_ptr<float>() + values.numel()};
}

}  // namespace

Ceilings ceilingsOf(const torch::nn::Module& net, const std::function<void()>& passOfOnes) {
  Ceilings ceilings;
  for (ConvBlock* block : blocksOf(net)) {
    // The blocks pass squares on, because the parts of a residual sum seldom peak together.
    block->use([&ceilings, block](const torch::Tensor& squares) {
      ceilings[block] = squares.amax({0, 2, 3}).sqrt();
      return torch::zeros(outputSizes(block->shape(), squares.sizes())) +
             block->outputAt(kCeilingDeviations).square().view({1, -1, 1, 1});
    });
  }
  passOfOnes();
  return ceilings;
}

Quantised quantised(const ConvBlock::Folded& folded, const torch::Tensor& ceilings) {
  constexpr double kLeastScale = 1e-12;
  const auto steps = ceilings.clamp_min(kLeastScale) / UINT8_MAX;
  auto weight = folded.weight * steps.view({1, -1, 1, 1});
  // AVX2 adds the products of two neighbouring channels in 16 bits, which must not overflow.
  const auto pairs = weight.view({weight.size(0), weight.size(1) / 2, 2, -1});
  const auto together = (pairs.select(2, 0) + pairs.select(2, 1)).abs_().flatten(1).amax(1);
  const auto alone = weight.abs().flatten(1).amax(1);
  const auto units = torch::maximum(together, alone).clamp_min(kLeastScale) / INT8_MAX;
  weight.div_(units.view({-1, 1, 1, 1})).round_();
  return {{folded.shape, weight.to(torch::kInt8), folded.bias / units},
          floatsOf(steps.reciprocal()),
          floatsOf(units)};
}

}  // namespace penmark::nets
