#pragma once

#include <functional>

#include <ATen/Parallel.h>
#include <torch/nn/module.h>

#include "fitting/fit.h"
#include "fitting/random.h"

namespace penmark::fitting {

/// Where and in what type a step computes: bfloat16 wherever the hardware has it.
struct Hardware {
  torch::Device device;
  torch::ScalarType precision;
};

/// The loss of a step's batch. Steps count from 1.
using StepLoss = std::function<torch::Tensor(int64_t step, const Hardware&)>;

/// A step's items, each made from its own seed on whichever core is free.
template <typename Item>
std::vector<Item> makeBatch(const FitOptions& options, int64_t step, const auto& make) {
  std::vector<Item> items(options.batch);
  at::parallel_for(0, options.batch, 1, [&](int64_t begin, int64_t end) {
    for (int64_t index = begin; index < end; ++index) {
      Random random{options.seed, static_cast<uint64_t>(step), static_cast<uint64_t>(index)};
      items[index] = make(random);
    }
  });
  return items;
}

/// The items' rasters, which are of one size, as [item, row, column].
torch::Tensor pixelsOf(const auto& items, const Hardware& hardware) {
  const auto pixels =
      torch::empty({std::ssize(items), items[0].raster.rows, items[0].raster.columns});
  auto* next = pixels.template data_ptr<float>();
  for (const auto& item : items) next = std::ranges::copy(item.raster.pixels, next).out;
  return pixels.to(hardware.device, hardware.precision);
}

/// The training loop of every network: schedule, checkpoints and progress. Returns the recent loss.
double runTraining(torch::nn::Module& net, const StepLoss& lossOf, const FitOptions& options,
                   std::ostream& log);

}  // namespace penmark::fitting
