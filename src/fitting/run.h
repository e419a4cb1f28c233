#pragma once

#include <functional>

#include <torch/nn/module.h>

#include "fitting/fit.h"

namespace penmark::fitting {

/// Where and in what type a step computes: bfloat16 wherever the hardware has it.
struct Hardware {
  torch::Device device;
  torch::ScalarType precision;
};

/// The loss of a step's batch. Steps count from 1.
using StepLoss = std::function<torch::Tensor(int64_t step, const Hardware&)>;

/// The training loop of every network: schedule, checkpoints and progress. Returns the recent loss.
double runTraining(torch::nn::Module& net, const StepLoss& lossOf, const FitOptions& options,
                   std::ostream& log);

}  // namespace penmark::fitting
