#include "fitting/optimiser.h"

#include <algorithm>
#include <cmath>

namespace penmark::fitting {
namespace {

constexpr double kMomentum = 0.93;
constexpr double kSquaresMomentum = 0.99;
constexpr double kWeightDecay = 0.08;
constexpr double kAverageMomentum = 0.997;

/// Newton-Schulz steps that push every singular value towards 1.
torch::Tensor orthogonalise(const torch::Tensor& matrix, torch::ScalarType precision) {
  const bool tall = matrix.size(0) > matrix.size(1);
  auto result = ((tall ? matrix.t() : matrix) / (matrix.norm() + 1e-7)).to(precision).contiguous();
  for (int step = 0; step < 5; ++step) {
    const auto gram = result.mm(result.t());
    result = (gram.mm(gram) * 2.0315).add_(gram, -4.7750).mm(result).add_(result, 3.4445);
  }
  return (tall ? result.t() : result).to(torch::kFloat);
}

}  // namespace

Optimiser::Optimiser(const torch::nn::Module& net, torch::ScalarType precision)
    : precision_(precision), weights_(nets::stateOf(net)) {
  for (const auto& [name, weight] : weights_) {
    average_[name] = weight.detach().clone();
    if (!weight.requires_grad()) continue;
    momentum_[name] = torch::zeros_like(weight);
    if (!name.ends_with(".weight")) squares_[name] = torch::zeros_like(weight);
  }
}

void Optimiser::update(int64_t step, double rate) {
  const torch::NoGradGuard noGradients;
  const auto count = static_cast<double>(step);
  for (auto& [name, weight] : weights_) {
    if (const torch::Tensor gradient = weight.grad(); gradient.defined()) {
      const auto& momentum = momentum_.at(name).lerp_(gradient, 1 - kMomentum);
      if (weight.dim() > 1) weight.mul_(1 - rate * kWeightDecay);
      if (const auto found = squares_.find(name); found != squares_.end()) {
        const auto& squares = found->second.lerp_(gradient.square(), 1 - kSquaresMomentum);
        const auto spread = (squares / (1 - std::pow(kSquaresMomentum, count))).sqrt_() + 1e-8;
        weight.addcdiv_(momentum, spread, -rate / (1 - std::pow(kMomentum, count)));
      } else {
        const auto ahead = gradient.lerp(momentum, kMomentum).reshape({weight.size(0), -1});
        // Scaled to the size of an Adam step, so that one rate serves both.
        const double scale = 0.2 * std::sqrt(std::max(ahead.size(0), ahead.size(1)));
        weight.add_(orthogonalise(ahead, precision_).reshape(weight.sizes()), -rate * scale);
      }
      weight.mutable_grad().reset();
    }
    average_.at(name).lerp_(weight, 1 - std::min(kAverageMomentum, count / (count + 9)));
  }
}

nets::Tensors Optimiser::state() const {
  nets::Tensors all = weights_;
  for (const auto& [name, tensor] : momentum_) all["momentum/" + name] = tensor;
  for (const auto& [name, tensor] : squares_) all["squares/" + name] = tensor;
  for (const auto& [name, tensor] : average_) all["average/" + name] = tensor;
  return all;
}

}  // namespace penmark::fitting
