#pragma once

#include <map>

#include "nets/conv_block.h"

namespace penmark::nets {

/// For each block, about the most that each channel of its input holds.
using Ceilings = std::map<ConvBlock*, torch::Tensor>;

/// Finds them from the batch norms, so it needs no samples and no word's reading affects another's.
/// `passOfOnes` must take an input of ones through `net`. Each block then needs a new shortcut.
Ceilings ceilingsOf(const torch::nn::Module& net, const std::function<void()>& passOfOnes);

/// A folded block whose inputs and weights are bytes.
struct Quantised {
  ConvBlock::Folded sums;
  /// What each channel is multiplied by: the input to make bytes, and the sums to make the output.
  std::vector<float> inputScales, outputScales;
};

/// The input must have an even number of channels, and is clipped between 0 and its ceilings.
Quantised quantised(const ConvBlock::Folded& folded, const torch::Tensor& ceilings);

}  // namespace penmark::nets
