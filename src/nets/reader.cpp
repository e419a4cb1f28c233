#include "nets/reader.h"

#include "nets/inference.h"
#include "nets/reader_net.h"

namespace penmark::nets {

namespace {

/// Each new width has its kernels compiled, so there should be few of them.
int64_t stripFrames(int64_t least) {
  return roundUp(least, least < 64 ? 16 : least < 256 ? 32 : 64);
}

void sweepOnes(const ReaderNet& net) {
  const auto mask = torch::ones({1, 1});
  net.classify(net.looks(torch::ones({1, kLineRows, kColumnsPerFrame}), mask), mask);
}

std::shared_ptr<const ReaderNet> readerWith(const Tensors& weights) {
  return readyForFastReading<ReaderNet>(weights, sweepOnes,
                                        ReaderNet::Settings{ReaderNet::settingsOf(weights).width});
}

}  // namespace

Reader::Reader(const std::filesystem::path& weights)
    : net_(readerWith(readWeightFile(weights).tensors)) {}

Reader::Results Reader::read(std::span<const std::span<const uint8_t>> lines) const {
  const OneThreadInference inference;
  std::vector<FrameRun> runs;
  int next = kGapFrames;
  for (const auto& line : lines) {
    runs.push_back({next, framesFor(static_cast<int>(line.size() / kLineRows))});
    next += runs.back().count + kGapFrames;
  }
  const int64_t frames = stripFrames(next);
  const int64_t width = frames * kColumnsPerFrame;
  const auto strip = torch::zeros({1, kLineRows, width});
  const auto mask = torch::zeros({1, frames});
  for (size_t i = 0; i < lines.size(); ++i) {
    const int64_t first = runs[i].first;
    copyPixels(lines[i], kLineRows, strip.data_ptr<float>() + first * kColumnsPerFrame, width);
    std::fill_n(mask.data_ptr<float>() + first, runs[i].count, 1.F);
  }
  const auto looks = net_->looks(strip.to(fastestPrecision()), mask);
  return {valuesIn(net_->classify(looks, mask).exp_(), runs),
          valuesIn(looks.squeeze(2).transpose(1, 2), runs)};
}

void Reader::warmUp() const {
  constexpr int64_t kLongestUsualLine = 256;
  for (int64_t frames = stripFrames(1); frames <= kLongestUsualLine;
       frames = stripFrames(frames + 1)) {
    const std::vector<uint8_t> paper((frames - 2L * kGapFrames) * kColumnsPerFrame * kLineRows);
    read(std::array{std::span(paper)});
  }
}

Kernels Reader::firstKernels() const {
  return firstKernelsOf(*net_);
}

}  // namespace penmark::nets
