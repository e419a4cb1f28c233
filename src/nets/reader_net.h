#pragma once

#include <memory>
#include <vector>

#include "nets/conv_block.h"
#include "nets/reader_shape.h"
#include "nets/weight_file.h"

namespace penmark::nets {

/// The name of the weights that only training uses.
inline constexpr const char* kForeignHint = "foreign";

/// A LeNet-style stack of convolutions and pooling, swept along a line of writing.
/// It has no recurrence and sees about four letters each way, which leaves little room to learn
/// spellings.
class ReaderNet : public torch::nn::Module {
 public:
  struct Settings {
    /// The first layer's channels. All others grow with it, and each 16 more add a layer.
    int64_t width = kReaderWidth;
    /// Only a hinted one takes `foreign`. Its weights serve one that is not.
    bool hinted = false;
    /// The share of the features that each layer along the line goes without in training.
    double dropout = 0;
  };
  explicit ReaderNet(const Settings& settings);

  static Settings settingsOf(const Tensors& weights);

  /// How many frames to either side have a say in a frame.
  int64_t sight() const;

  /// `strips` is [strip, kLineRows, column], 0 for paper and 1 for ink. `mask` is [strip, frame],
  /// 0 in the gaps between words. Returns the shapes in and beside each frame, as
  /// [strip, feature, 1, frame].
  torch::Tensor looks(const torch::Tensor& strips, const torch::Tensor& mask) const;

  /// From those features to log probabilities, [strip, frame, kClassCount]. In training, `foreign`
  /// has the mask's shape and is 1 where the writing is in another language, whose habits then need
  /// not be taken for those of English.
  torch::Tensor classify(torch::Tensor features, const torch::Tensor& mask,
                         const torch::Tensor& foreign = {}) const;

 private:
  using Block = std::shared_ptr<ConvBlock>;
  torch::Tensor thinned(const torch::Tensor& features) const;

  double dropout_;
  Block edges_, strokes_, parts_, partsAgain_, letters_, columns_;
  std::vector<Block> lettersAgain_, context_;
  /// Between the context blocks. They add capacity without seeing any further.
  std::vector<std::pair<Block, Block>> mixers_;
  std::shared_ptr<Projection> classes_;
  torch::Tensor foreign_;
};

}  // namespace penmark::nets
