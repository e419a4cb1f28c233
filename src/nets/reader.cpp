#include "nets/reader.h"

#include "nets/inference.h"
#include "nets/reader_net.h"

namespace penmark::nets {

namespace {

/// Each new width has its kernels compiled, so there should be few of them.
int64_t stripFrames(int64_t least) {
  return roundUp(least, least < 64 ? 16 : least < 256 ? 32 : 64);
}

}  // namespace

Reader::Reader(const std::filesystem::path& weights)
    : net_(readyForReading<ReaderNet>(readWeightFile(weights).tensors, fastestPrecision())) {}

std::vector<std::vector<float>> Reader::read(
    std::span<const std::span<const uint8_t>> lines) const {
  const OneThreadInference inference;
  const auto columnsOf = [](std::span<const uint8_t> line) {
    return static_cast<int>(line.size() / kLineRows);
  };
  int64_t frames = kGapFrames;
  for (const auto& line : lines) frames += framesFor(columnsOf(line)) + kGapFrames;
  frames = stripFrames(frames);

  const int64_t width = frames * kColumnsPerFrame;
  const auto strip = torch::zeros({1, kLineRows, width});
  const auto mask = torch::zeros({1, frames});
  std::vector<int64_t> firstFrames;
  int64_t next = kGapFrames;
  for (const auto& line : lines) {
    copyPixels(line, kLineRows, strip.data_ptr<float>() + next * kColumnsPerFrame, width);
    std::fill_n(mask.data_ptr<float>() + next, framesFor(columnsOf(line)), 1.F);
    firstFrames.push_back(next);
    next += framesFor(columnsOf(line)) + kGapFrames;
  }

  const auto probabilities = net_->forward(strip.to(fastestPrecision()), mask).exp_().contiguous();
  std::vector<std::vector<float>> results;
  for (size_t i = 0; i < lines.size(); ++i) {
    const float* first = probabilities.data_ptr<float>() + firstFrames[i] * kClassCount;
    results.emplace_back(first, first + int64_t{framesFor(columnsOf(lines[i]))} * kClassCount);
  }
  return results;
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
