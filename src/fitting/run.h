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

using BatchLoss = std::function<torch::Tensor()>;

/// Makes a step's batch, and returns what computes its loss. Steps count from 1. To keep a GPU
/// busy, several are made at once and ahead of their turn, so only the result may use the network.
using StepMaker = std::function<BatchLoss(int64_t step, const Hardware&)>;

Hardware bestHardware();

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

/// The items' rasters, which are of one size, as [item, row, column], ready for `onDevice`.
torch::Tensor pixelsOf(const auto& items, const Hardware& hardware) {
  const auto pixels =
      torch::empty({std::ssize(items), items[0].raster.rows, items[0].raster.columns},
                   torch::dtype(hardware.precision).pinned_memory(hardware.device.is_cuda()));
  for (int64_t index = 0; index < std::ssize(items); ++index)
    pixels[index].view(-1).copy_(torch::tensor(items[index].raster.pixels));
  return pixels;
}

/// Does not wait for the GPU to finish its earlier work.
inline torch::Tensor onDevice(const torch::Tensor& values, const Hardware& hardware) {
  return values.to(hardware.device, /*non_blocking=*/true);
}

/// The training loop of every network: schedule, checkpoints and progress. Returns the recent loss.
double runTraining(torch::nn::Module& net, const StepMaker& makeStep, const FitOptions& options,
                   std::ostream& log);

}  // namespace penmark::fitting
