#include "nets/detector_net.h"

#include <cmath>

namespace penmark::nets {
namespace {

constexpr int kFirstMergedStage = 2;
constexpr int kRegionRows = 4;
constexpr int kRegionColumns = 10;
/// Nearly all anchors are background, so their logits start low.
constexpr double kAnchorPrior = -5;

ConvShape pointwise(int64_t inputs, int64_t outputs) {
  return {inputs, outputs, {1, 1}, {0, 0}};
}

/// Doubles both sides. libtorch 1.13's own upsampling is slow on channels-last bfloat16.
torch::Tensor doubled(const torch::Tensor& features) {
  const auto sizes = features.sizes();
  return features.permute({0, 2, 3, 1})
      .unsqueeze(2)
      .unsqueeze(4)
      .expand({-1, -1, 2, -1, 2, -1})
      .reshape({sizes[0], 2 * sizes[2], 2 * sizes[3], sizes[1]})
      .permute({0, 3, 1, 2});
}

/// Where a region's sample lies along one side. The outer two lie beyond its ends, where they see
/// whether the word goes on.
float samplePlace(float start, float size, int index, int count, float beyond) {
  if (index == 0) return start - beyond;
  if (index == count - 1) return start + size + beyond;
  return start + size * (static_cast<float>(index) - 0.75F) / (static_cast<float>(count) - 2.5F);
}

/// RoI align: [region, samples × channels], each sample a bilinear blend of four cells.
torch::Tensor alignRegions(const torch::Tensor& features,
                           const std::vector<std::vector<Box>>& regions) {
  const int64_t rows = features.size(2);
  const int64_t columns = features.size(3);
  std::vector<int64_t> cells;
  std::vector<float> shares;
  const auto addSample = [&](int64_t page, float x, float y) {
    const auto cellPlace = [](float pixel, int64_t count) {
      return std::clamp(pixel / DetectorNet::kStride - 0.5F, 0.F,
                        static_cast<float>(count) - 1.001F);
    };
    float left = 0;
    float top = 0;
    const float across = std::modf(cellPlace(x, columns), &left);
    const float down = std::modf(cellPlace(y, rows), &top);
    const int64_t cell =
        (page * rows + static_cast<int64_t>(top)) * columns + static_cast<int64_t>(left);
    cells.insert(cells.end(), {cell, cell + 1, cell + columns, cell + columns + 1});
    shares.insert(shares.end(), {(1 - down) * (1 - across), (1 - down) * across,
                                 down * (1 - across), down * across});
  };
  for (int64_t page = 0; page < std::ssize(regions); ++page) {
    for (const Box& box : regions[page]) {
      for (int sample = 0; sample < kRegionRows * kRegionColumns; ++sample) {
        addSample(page,
                  samplePlace(box.x, box.width, sample % kRegionColumns, kRegionColumns,
                              0.3F * box.height),
                  samplePlace(box.y, box.height, sample / kRegionColumns, kRegionRows,
                              0.05F * box.height));
      }
    }
  }
  const auto table =
      features.permute({0, 2, 3, 1}).reshape({-1, features.size(1)}).to(torch::kFloat);
  const auto device = features.device();
  const auto samples = std::get<0>(torch::embedding_bag(
      table, torch::tensor(cells).to(device), torch::arange(0, std::ssize(cells), 4).to(device),
      /*scale_grad_by_freq=*/false, /*mode=*/0, /*sparse=*/false,
      torch::tensor(shares).to(device)));
  return samples.view({-1, features.size(1) * kRegionRows * kRegionColumns})
      .to(features.scalar_type());
}

}  // namespace

DetectorNet::DetectorNet(int64_t width) {
  const auto block = [this](const std::string& name, const ConvShape& shape) {
    return register_module(name, std::make_shared<ConvBlock>(shape));
  };
  const int64_t mergedWidth = 4 * width;
  int64_t inputs = 2;
  for (const auto& [depth, factor] : {std::pair{2, 1}, {2, 2}, {3, 4}, {3, 8}, {3, 8}}) {
    const std::string stage = std::to_string(stages_.size() + 1);
    stages_.emplace_back();
    for (int layer = 1; layer <= depth; ++layer) {
      stages_.back().push_back(
          block("conv" + stage + "_" + std::to_string(layer), {inputs, factor * width}));
      inputs = factor * width;
    }
    if (stages_.size() > kFirstMergedStage + 1)
      laterals_.push_back(block("lateral" + stage, {inputs, mergedWidth}));
  }
  merged_ = block("merged", {mergedWidth, mergedWidth});
  anchorOutput_ =
      register_module("anchor_output", std::make_shared<Projection>(mergedWidth, kAnchorCount * 5));
  regionIn_ = block("region_in", pointwise(mergedWidth * kRegionRows * kRegionColumns, 8 * width));
  regionHidden_ = block("region_hidden", pointwise(8 * width, 8 * width));
  regionOutput_ =
      register_module("region_output", std::make_shared<Projection>(8 * width, kBoxClassCount + 4));
  anchorSizes_ = register_buffer("anchor_sizes", torch::full({kAnchorCount, 2}, 16.F));
}

int64_t DetectorNet::widthOf(const Tensors& weights) {
  const auto first = weights.find("conv1_1.scale");
  return first == weights.end() ? 1 : first->second.numel();
}

torch::Tensor DetectorNet::features(const torch::Tensor& pages) const {
  // The second channel shows faint pencil nearly as plainly as pen.
  auto features = torch::stack({pages, (pages * 4).clamp_max(1)}, 3).permute({0, 3, 1, 2});
  std::vector<torch::Tensor> outputs;
  for (const auto& stage : stages_) {
    if (!outputs.empty()) features = pooled(features);
    for (const Block& block : stage) features = block->forward(features);
    outputs.push_back(outputs.size() < kFirstMergedStage ? torch::Tensor() : features);
  }
  features = doubled(laterals_[1]->forward(outputs[4])) + laterals_[0]->forward(outputs[3]);
  return merged_->forward(doubled(features) + outputs[kFirstMergedStage]);
}

torch::Tensor DetectorNet::scoreAnchors(const torch::Tensor& features) const {
  const auto scores = anchorOutput_->forward(features).permute({0, 2, 3, 1});
  const auto prior =
      torch::tensor({kAnchorPrior, 0.0, 0.0, 0.0, 0.0}, scores.options()).repeat({kAnchorCount});
  return (scores + prior)
      .reshape({scores.size(0), scores.size(1), scores.size(2), kAnchorCount, 5});
}

std::vector<Box> DetectorNet::propose(const torch::Tensor& anchorScores, float leastScore,
                                      size_t most) const {
  const auto scores = anchorScores.detach().cpu().contiguous();
  const auto sizes = anchorSizes_.cpu();
  const float* values = scores.data_ptr<float>();
  const float leastLogit = std::log(leastScore / (1 - leastScore));
  std::vector<int64_t> best;
  for (int64_t index = 0; index < scores.numel() / 5; ++index) {
    if (values[5 * index] > leastLogit) best.push_back(index);
  }
  if (const auto kept = static_cast<std::ptrdiff_t>(12 * most); std::ssize(best) > kept) {
    std::ranges::nth_element(best, best.begin() + kept, std::greater(),
                             [&](int64_t index) { return values[5 * index]; });
    best.resize(kept);
  }
  const int64_t columns = scores.size(1);
  const Box page{0, 0, static_cast<float>(columns * kStride),
                 static_cast<float>(scores.size(0) * kStride)};
  std::vector<Box> boxes;
  for (const int64_t index : best) {
    const float* value = values + 5 * index;
    const int64_t cell = index / kAnchorCount;
    const Box anchor = anchorAt(cell / columns, cell % columns,
                                sizes.data_ptr<float>() + 2 * (index % kAnchorCount));
    Box box = clipped(moved(anchor, {value[1], value[2], value[3], value[4]}), page);
    box.score = value[0];
    if (box.width >= 1 && box.height >= 1) boxes.push_back(box);
  }
  return suppress(std::move(boxes), 0.7F, most);
}

torch::Tensor DetectorNet::judgeRegions(const torch::Tensor& features,
                                        const std::vector<std::vector<Box>>& regions) const {
  const auto samples = alignRegions(features, regions);
  // The regions lie along one row, as if they were a picture's pixels.
  const auto row = samples.view({1, 1, samples.size(0), -1}).permute({0, 3, 1, 2});
  return regionOutput_->forward(regionHidden_->forward(regionIn_->forward(row)))
      .squeeze(2)
      .squeeze(0)
      .t();
}

Box anchorAt(int64_t row, int64_t column, const float* size) {
  return {(static_cast<float>(column) + 0.5F) * DetectorNet::kStride - size[0] / 2,
          (static_cast<float>(row) + 0.5F) * DetectorNet::kStride - size[1] / 2, size[0], size[1]};
}

}  // namespace penmark::nets
