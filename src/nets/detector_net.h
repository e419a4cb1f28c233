#pragma once

#include <memory>
#include <vector>

#include "nets/boxes.h"
#include "nets/conv_block.h"
#include "nets/weight_file.h"

namespace penmark::nets {

/// Faster R-CNN on VGG-16's 13 convolutions. The last three stages are merged at the stride of the
/// third, because many words are smaller than a step of the fifth.
class DetectorNet : public torch::nn::Module {
 public:
  static constexpr int kStride = 4;
  /// Pages' sides are multiples of this.
  static constexpr int kTile = 16;
  static constexpr int kAnchorCount = 9;
  static constexpr int kFullWidth = 64;

  /// `width` is the number of channels in the first stage.
  explicit DetectorNet(int64_t width);
  static int64_t widthOf(const Tensors& weights);

  /// [anchor, 2]: widths and heights in pixels. They are saved with the weights.
  const torch::Tensor& anchorSizes() const { return anchorSizes_; }

  /// `pages` is [page, row, column], 0 for paper and 1 for black.
  torch::Tensor features(const torch::Tensor& pages) const;

  /// The region proposal network: [page, row, column, anchor, 5], a logit and then Offsets.
  torch::Tensor scoreAnchors(const torch::Tensor& features) const;

  /// The best regions of one page's anchor scores, after non-maximum suppression.
  std::vector<Box> propose(const torch::Tensor& anchorScores, float leastScore, size_t most) const;

  /// The head: [region, kBoxClassCount + 4], logits and then Offsets, for each page's regions.
  torch::Tensor judgeRegions(const torch::Tensor& features,
                             const std::vector<std::vector<Box>>& regions) const;

 private:
  using Block = std::shared_ptr<ConvBlock>;
  std::vector<std::vector<Block>> stages_;
  std::vector<Block> laterals_;
  Block merged_, regionIn_, regionHidden_;
  std::shared_ptr<Projection> anchorOutput_, regionOutput_;
  torch::Tensor anchorSizes_;
};

/// The anchor of a size at a place in the feature map.
Box anchorAt(int64_t row, int64_t column, const float* size);

}  // namespace penmark::nets
