#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <torch/nn/module.h>

namespace penmark::nets {

using Tensors = std::map<std::string, torch::Tensor>;

/// The contents of a safetensors file, in half or single precision.
struct WeightFile {
  Tensors tensors;
  std::map<std::string, std::string> notes;
};

/// Throws std::runtime_error, naming the file, if it is missing or damaged.
WeightFile readWeightFile(const std::filesystem::path& path);

/// Replaces `path` only once all is written. `precision` is torch::kHalf or torch::kFloat.
void writeWeightFile(const std::filesystem::path& path, const WeightFile& file,
                     torch::ScalarType precision);

/// A network's parameters and buffers by name. They share its memory.
Tensors stateOf(const torch::nn::Module& net);

/// Fills each of `targets` from `source`. Throws if one is absent there or has another shape.
void copyTensors(const Tensors& source, const Tensors& targets);

}  // namespace penmark::nets
