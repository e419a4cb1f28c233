#pragma once

#include <memory>
#include <span>
#include <vector>

#include "nets/conv_block.h"
#include "nets/pen_strip.h"

namespace penmark::nets {

/// Reads the pen's movement, which a picture of the ink has lost. Convolutions follow the path;
/// their features are then summed into the frames that the path runs through, where a late dot or
/// bar meets its letter; and more convolutions sweep the frames. It sees three letters each way.
class PenNet : public torch::nn::Module {
 public:
  PenNet();

  /// Each strip is padded to `steps` and `frames`, and the sums are done as `options` has it.
  /// Returns log probabilities, [strip, frame, kClassCount].
  torch::Tensor forward(std::span<const PenStrip> strips, int64_t steps, int64_t frames,
                        const torch::TensorOptions& options) const;

 private:
  using Block = std::shared_ptr<ConvBlock>;
  Block moves_, gathered_;
  std::vector<Block> alongPath_, alongLine_;
  std::shared_ptr<Projection> classes_;
};

}  // namespace penmark::nets
