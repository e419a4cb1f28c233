#include "nets/reader_net.h"

#include <string>

namespace penmark::nets {
namespace {

constexpr int64_t kWidthPerLayer = 16;
/// A residual block that starts quiet can join a network that is already trained.
constexpr double kQuietStart = 0.1;

/// Lets the few weights of the hint keep up with the many around them.
constexpr double kForeignGain = 6;

/// Each 2×2 patch becomes four channels: a one-channel convolution runs several times slower.
torch::Tensor patches(const torch::Tensor& strips) {
  const int64_t rows = strips.size(1) / 2;
  const int64_t columns = strips.size(2) / 2;
  const auto corners = strips.view({-1, rows, 2, columns, 2});
  const auto laidOut = torch::empty({strips.size(0), 4, rows, columns}, strips.options(),
                                    torch::MemoryFormat::ChannelsLast);
  // One copy for all four would run its inner loop over two pixels.
  for (int64_t corner = 0; corner < 4; ++corner)
    laidOut.select(1, corner).copy_(corners.select(4, corner % 2).select(2, corner / 2));
  return laidOut;
}

}  // namespace

ReaderNet::ReaderNet(const Settings& settings) : dropout_(settings.dropout) {
  const auto block = [this](const std::string& name, const ConvShape& shape) {
    return register_module(name, std::make_shared<ConvBlock>(shape));
  };
  const int64_t width = settings.width;
  const int64_t parts = 3 * width;
  const int64_t letters = 4 * width;
  const int64_t context = 8 * width;
  edges_ = block("edges", {4, width});
  strokes_ = block("strokes", {width, parts / 2});
  parts_ = block("parts", {parts / 2, parts});
  partsAgain_ = block("parts_again", {parts, parts});
  letters_ = block("letters", {parts, letters});
  const ConvShape quiet{.inputs = letters, .outputs = letters, .firstScale = kQuietStart};
  lettersAgain_ = {block("letters_again", {letters, letters}), block("letters_last", quiet)};
  for (int64_t more = 0; more < (width - kReaderWidth) / kWidthPerLayer; ++more)
    lettersAgain_.push_back(block("letters_more" + std::to_string(more), quiet));
  columns_ = block("columns", {letters, context, {kLineRows / 8, 1}, {0, 0}});
  for (const int64_t reach : {1, 2, kGapFrames, 1}) {
    context_.push_back(block("context" + std::to_string(context_.size()),
                             {context, context, {1, 3}, {0, reach}, {1, reach}}));
  }
  while (mixers_.size() + 1 < context_.size()) {
    const std::string number = std::to_string(mixers_.size());
    mixers_.emplace_back(
        block("widen" + number, {context, 2 * context, {1, 1}, {0, 0}}),
        block("narrow" + number, {2 * context, context, {1, 1}, {0, 0}, {1, 1}, kQuietStart}));
  }
  if (settings.hinted)
    foreign_ = register_parameter(kForeignHint, torch::zeros({std::ssize(context_), context}));
  classes_ = register_module("classes", std::make_shared<Projection>(context, kClassCount));
}

ReaderNet::Settings ReaderNet::settingsOf(const Tensors& weights) {
  const auto first = weights.find("edges.weight");
  return {first == weights.end() ? kReaderWidth : first->second.size(0),
          weights.contains(kForeignHint)};
}

int64_t ReaderNet::sight() const {
  int64_t frames = 0;
  for (const ConvBlock* block : blocksOf(*this)) frames += block->shape().padding[1];
  // The first two blocks reach half a frame each.
  return frames - 1;
}

torch::Tensor ReaderNet::thinned(const torch::Tensor& features) const {
  return dropout_ > 0 ? torch::dropout(features, dropout_, is_training()) : features;
}

torch::Tensor ReaderNet::looks(const torch::Tensor& strips, const torch::Tensor& mask) const {
  const auto masked = [&mask](const torch::Tensor& all) { return withoutGaps(all, mask); };
  auto features = pooled(strokes_->forward(edges_->forward(patches(strips))));
  features = masked(parts_->forward(masked(features)));
  features = masked(pooled(residual(features, partsAgain_->forward(features)), 1));
  features = letters_->forward(features);
  for (const Block& again : lettersAgain_)
    features = residual(features, again->forward(masked(features)));
  return columns_->forward(thinned(features));
}

torch::Tensor ReaderNet::classify(torch::Tensor features, const torch::Tensor& mask,
                                  const torch::Tensor& foreign) const {
  const auto masked = [&mask](const torch::Tensor& all) { return withoutGaps(all, mask); };
  for (size_t index = 0; index < context_.size(); ++index) {
    if (foreign_.defined()) {
      features = features +
                 torch::matmul(foreign.view({mask.size(0), 1, -1, 1}),
                               kForeignGain * foreign_[static_cast<int64_t>(index)].unsqueeze(0))
                     .to(features.scalar_type())
                     .permute({0, 3, 1, 2});
    }
    features = residual(features, context_[index]->forward(thinned(masked(features))));
    if (index == mixers_.size()) break;
    const auto& [widen, narrow] = mixers_[index];
    features = residual(features, narrow->forward(thinned(widen->forward(features))));
  }
  return classes_->forward(thinned(features)).squeeze(2).transpose(1, 2).log_softmax(2);
}

}  // namespace penmark::nets
