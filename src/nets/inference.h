#pragma once

#include <algorithm>
#include <span>

#include <ATen/Parallel.h>

#include "nets/kernels.h"
#include "nets/prepared_convolution.h"
#include "nets/reader_shape.h"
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
std::shared_ptr<const Net> withWeights(const Tensors& weights, auto... settings) {
  const auto net = std::make_shared<Net>(settings...);
  copyTensors(weights, stateOf(*net));
  return net;
}

template <typename Net>
std::shared_ptr<const Net> readyForReading(const Tensors& weights, torch::ScalarType precision,
                                           auto... settings) {
  const OneThreadInference inference;
  auto net = withWeights<Net>(weights, settings...);
  for (ConvBlock* block : blocksOf(*net))
    block->use(prepareConvolution(block->folded(), precision));
  return net;
}

/// It takes fastestPrecision(). Where that is float its sums are of bytes, which is twice as fast.
template <typename Net>
std::shared_ptr<const Net> readyForFastReading(const Tensors& weights,
                                               void (*passOfOnes)(const Net&), auto... settings) {
  if (fastestPrecision() != torch::kFloat)
    return readyForReading<Net>(weights, fastestPrecision(), settings...);
  const OneThreadInference inference;
  auto net = withWeights<Net>(weights, settings...);
  for (const auto& [block, ceilings] : ceilingsOf(*net, [&] { passOfOnes(*net); })) {
    block->use(block->shape().bounded ? prepareConvolution(quantised(block->folded(), ceilings))
                                      : prepareConvolution(block->folded(), torch::kFloat));
  }
  return net;
}

constexpr int64_t roundUp(int64_t value, int64_t step) {
  return (value + step - 1) / step * step;
}

/// Copies a row-major picture, scaled to 0..1, into rows that are `stride` floats apart.
inline void copyPixels(std::span<const uint8_t> picture, int64_t rows, float* target,
                       int64_t stride) {
  const int64_t columns = std::ssize(picture) / rows;
  for (int64_t row = 0; row < rows; ++row) {
    std::ranges::transform(picture.subspan(row * columns, columns), target + row * stride,
                           [](uint8_t pixel) { return static_cast<float>(pixel) / 255; });
  }
}

/// What each run of frames holds, row-major, from one strip's [1, frame, value].
inline std::vector<std::vector<float>> valuesIn(const torch::Tensor& strip,
                                                std::span<const FrameRun> runs) {
  const auto all = strip.to(torch::kFloat).contiguous();
  std::vector<std::vector<float>> results;
  for (const auto& [first, count] : runs) {
    const float* start = all.data_ptr<float>() + first * all.size(2);
    results.emplace_back(start, start + count * all.size(2));
  }
  return results;
}

/// A first layer with four channels takes 2×2 patches of the picture, which are laid out again.
inline Kernels firstKernelsOf(const torch::nn::Module& net) {
  torch::Tensor weights = net.parameters().at(0).detach();
  if (weights.size(1) == 4) weights = torch::pixel_shuffle(weights, 2);
  weights = weights.contiguous();
  return {static_cast<int>(weights.size(2)),
          {weights.data_ptr<float>(), weights.data_ptr<float>() + weights.numel()}};
}

}  // namespace penmark::nets
