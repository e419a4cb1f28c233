#include "nets/pen_net.h"

#include <string>

namespace penmark::nets {
namespace {

constexpr int64_t kPenChannels = 192;

/// From [strip, place, channel] to what a convolution takes.
torch::Tensor asRow(const torch::Tensor& places) {
  return places.unsqueeze(1).permute({0, 3, 1, 2});
}

}  // namespace

PenNet::PenNet() {
  const auto block = [this](const std::string& name, int64_t inputs, int64_t reach,
                            bool bounded = true) {
    return register_module(
        name, std::make_shared<ConvBlock>(
                  ConvShape{inputs, kPenChannels, {1, 3}, {0, reach}, {1, reach}, 1, bounded}));
  };
  moves_ = block("moves", PenStrip::kFeatures, 1, /*bounded=*/false);
  for (const int64_t reach : {1, 1, 2, kGapFrames, 2, 1})
    alongPath_.push_back(block("path" + std::to_string(alongPath_.size()), kPenChannels, reach));
  gathered_ = block("gathered", kPenChannels, 1, /*bounded=*/false);
  for (const int64_t reach : {1, 2, kGapFrames, 1})
    alongLine_.push_back(block("line" + std::to_string(alongLine_.size()), kPenChannels, reach));
  classes_ = register_module("classes", std::make_shared<Projection>(kPenChannels, kClassCount));
}

torch::Tensor PenNet::forward(std::span<const PenStrip> strips, int64_t steps, int64_t frames,
                              const torch::TensorOptions& options) const {
  const int64_t count = std::ssize(strips);
  const auto input = torch::zeros({count, steps, PenStrip::kFeatures});
  const auto frameOfStep = torch::zeros({count * steps}, torch::kLong);
  const auto written = torch::zeros({count, frames});
  for (int64_t strip = 0; strip < count; ++strip) {
    int64_t place = strip * steps;
    for (const auto& [features, frame] : strips[strip].steps()) {
      std::ranges::copy(features, input.data_ptr<float>() + place * PenStrip::kFeatures);
      frameOfStep.data_ptr<int64_t>()[place++] = strip * frames + frame;
    }
    for (const auto& [first, length] : strips[strip].paths())
      std::fill_n(written.data_ptr<float>() + strip * frames + first, length, 1.F);
  }
  const auto places = frameOfStep.to(options.device());
  const auto frameMask = written.to(options.device());
  const auto stepMask = frameMask.view(-1).index_select(0, places).view({count, steps});
  const auto through = [](const std::vector<Block>& blocks, torch::Tensor features,
                          const torch::Tensor& mask) {
    for (const Block& block : blocks)
      features = residual(features, block->forward(withoutGaps(features, mask)));
    return withoutGaps(features, mask);
  };

  const auto path = through(alongPath_, moves_->forward(asRow(input.to(options))), stepMask);
  const auto sums =
      torch::zeros({count * frames, kPenChannels}, options)
          .index_add(0, places, path.permute({0, 2, 3, 1}).reshape({-1, kPenChannels}));
  const auto line =
      through(alongLine_, gathered_->forward(asRow(sums.view({count, frames, -1}))), frameMask);
  return classes_->forward(line).squeeze(2).transpose(1, 2).log_softmax(2);
}

}  // namespace penmark::nets
