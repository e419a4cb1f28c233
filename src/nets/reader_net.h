#pragma once

#include <memory>
#include <vector>

#include "nets/conv_block.h"

namespace penmark::nets {

/// A LeNet-style stack of convolutions and pooling, swept along a line of writing.
/// It has no recurrence and sees about four letters each way, which leaves little room to learn
/// spellings.
class ReaderNet : public torch::nn::Module {
 public:
  ReaderNet();

  /// `strips` is [strip, kLineRows, column], 0 for paper and 1 for ink. `mask` is [strip, frame],
  /// 0 in the gaps between words. Returns log probabilities, [strip, frame, kClassCount].
  torch::Tensor forward(const torch::Tensor& strips, const torch::Tensor& mask) const;

 private:
  using Block = std::shared_ptr<ConvBlock>;
  Block edges_, strokes_, parts_, partsAgain_, letters_, lettersAgain_, lettersLast_, columns_;
  std::vector<Block> context_;
  /// Between the context blocks. They add capacity without seeing any further.
  std::vector<std::pair<Block, Block>> mixers_;
  std::shared_ptr<Projection> classes_;
};

}  // namespace penmark::nets
